package skyline.internal.scene.appearance;

/**
 * The numbers that decide how a scene is shaded, for every renderer. Each reaches the shaders as a
 * define of the same name. Names that end in {@code _MM} are lengths in a city of the default size,
 * to be multiplied by {@link City#unitMm}.
 */
public final class ShadingConstants {
  /**
   * The default pitch. Occlusion, edges, windows and rise are scaled by pitch over this instead.
   */
  public static final double CELL_MM = 2.5;

  // Light above the knee is squeezed under 1, and pales by this share of what it lost.
  public static final double TONE_KNEE = 0.8;
  public static final double TONE_PALING = 0.2;

  /** A highlight is whole once the cosine of the light's angle reaches 1 over this. */
  public static final double SPECULAR_RAMP = 8;

  // A metal mirrors broad soft boxes crossed by narrow strips. Where in them a point looks follows
  // its reflected ray, and drifts with its place as if flat faces were slightly curved.
  public static final double METAL_RAY_X = 3.4;
  public static final double METAL_RAY_Y = 1.7;
  public static final double METAL_RAY_Z = 2.2;
  public static final double METAL_DRIFT_X = 0.085;
  public static final double METAL_DRIFT_Y = 0.05;
  public static final double METAL_DRIFT_Z = -0.2;
  public static final double METAL_BOX_PHASE = 0.9;
  public static final double METAL_STRIP_RATE = 2.7;
  public static final double METAL_DARK = 0.14;
  public static final double METAL_BOX = 0.55;
  public static final double METAL_STRIP = 1.5;
  public static final double METAL_SKY = 0.45;
  public static final double METAL_IN_SHADOW = 0.6;
  public static final double METAL_DIFFUSE = 0.22;

  public static final double SHADOW_BLUR_MM = 0.42;

  // Ambient occlusion reads the height grid this far out from a wall. A point that lies NEAR or FAR
  // under that blur of the roofs loses half of STRENGTH.
  public static final double OCCLUSION_REACH_MM = 1.5;
  public static final double OCCLUSION_NEAR_MM = 2.5;
  public static final double OCCLUSION_FAR_MM = 7;
  public static final double OCCLUSION_STRENGTH = 0.62;

  // A column is darker at its foot. One that is lower than RISE shows only the top of that fade.
  public static final double COLUMN_FOOT = 0.62;
  public static final double COLUMN_RISE_MM = 2;

  // Between these heights a tile becomes a column, and gains its glow and its edges.
  public static final double TILE_HEIGHT_MM = 0.03;
  public static final double COLUMN_HEIGHT_MM = 0.3;

  // A column's glow grows from its foot, and is stronger high in the city and on a roof.
  public static final double GLOW_FOOT = 0.12;
  public static final double GLOW_BASE = 0.55;
  public static final double GLOW_ALTITUDE = 0.6;
  public static final double GLOW_ROOF = 0.8;

  public static final double EDGE_MM = 0.13;
  public static final double EDGE_FULL_MM = 0.16;
  public static final double EDGE_PALING = 0.3;
  public static final double EDGE_FOOT = 0.25;

  // Windows fill SPAN of a wall's width, in as many bays as leave each LEAST_PIXELS wide. A pane
  // leaves a frame around it, and is as bright as DIMMEST plus a random share of RANGE.
  public static final double WINDOW_SPAN = 0.9;
  public static final double WINDOW_MOST_BAYS = 1;
  public static final double WINDOW_LEAST_PIXELS = 5.5;
  public static final double WINDOW_STOREY_MM = 1.5;
  public static final double WINDOW_LOWEST = 0.42;
  public static final double WINDOW_FRAME = 0.12;
  public static final double WINDOW_PANE_HEIGHT = 0.36;
  public static final double WINDOW_DARKENING = 0.25;
  public static final double WINDOW_DIMMEST = 0.25;
  public static final double WINDOW_RANGE = 1.1;
  public static final double WINDOW_TINTED_SHARE = 0.8;
  public static final double WINDOW_TINT_PALING = 0.3;
  public static final double WINDOW_MEAN_GLOW = 0.07;

  /** The share of their colour that the flanks of letters keep. */
  public static final double LETTER_FLANK = 0.3;

  /** How far month names lie from the lettering's colour towards the plinth's. */
  public static final double MONTH_MARK_FADE = 0.15;

  public static final double PLINTH_ROUNDING_MM = 0.55;
  public static final double TRIM_MM = 0.17;
  public static final double TRIM_GLOW = 1.15;
  public static final double TRIM_SPILL = 0.07;
  public static final double TRIM_SPILL_MM = 0.9;

  // These are shares of half the picture. The haze is centred a little above the city.
  public static final double HAZE_LIFT = 0.12;
  public static final double HAZE_WIDTH = 1.18;
  public static final double HAZE_HEIGHT = 1.05;
  public static final double BORDER = 0.005;
  public static final double BORDER_FADE_X = 0.3;
  public static final double BORDER_FADE_Y = 0.36;

  /**
   * All on the floor, and the stars, fade out over this share of the picture's size around text.
   */
  public static final double TEXT_FEATHER = 0.09;

  // The floor's tint and grid fade as (1 - r * r) to these powers, where r is 1 at its reach.
  public static final double FLOOR_FALLOFF = 4;
  public static final double GRID_FALLOFF = 4;

  /** From the floor's centre to its rim. */
  public static final double MOST_GRID_LINES = 24;

  // Lamplight on the floor, which saturates as light / (1 + SATURATION * light).
  public static final double POOL_STRENGTH = 0.2;
  public static final double POOL_SATURATION = 0.5;

  // The shade around the plinth's foot, and the key light's shadow. Each falls by e in its length.
  public static final double CONTACT_NEAR = 0.55;
  public static final double CONTACT_NEAR_MM = 1.1;
  public static final double CONTACT_FAR = 0.45;
  public static final double CONTACT_FAR_MM = 6.5;
  public static final double CAST_SHADOW = 0.55;
  public static final double CAST_SHADOW_MM = 45;
  public static final double CAST_BLUR_MM = 0.7;
  public static final double CAST_BLUR_GROWTH = 0.09;

  // The mirror image has flat light: the ambient, MIRROR_KEY of the key and MIRROR_GLOW of a
  // material's glow. It falls by e in MIRROR_DEPTH heights of the plinth.
  public static final double MIRROR_KEY = 0.8;
  public static final double MIRROR_GLOW = 0.7;
  public static final double MIRROR_DEPTH = 0.75;
  public static final double MIRROR_BLUR_MM = 0.32;

  /** From one pass of a blur to the next. At 2, they would add up to a box with a visible edge. */
  public static final double BLUR_WIDENING = 1.45;

  // What blooms is the brightest channel less WHITE times the darkest, between FROM and FULL.
  public static final double BLOOM_MM = 3.2;
  public static final double BLOOM_FROM = 0.36;
  public static final double BLOOM_FULL = 0.9;
  public static final double BLOOM_WHITE = 0.36;
  public static final double BLOOM_CORE = 0.42;
  public static final double BLOOM_OVER_CITY = 0.3;

  // A lamp's halo is a tight glow and a wide one, each falling with the distance in bulbs.
  public static final double HALO_TIGHT = 0.75;
  public static final double HALO_TIGHT_FALLOFF = 0.22;
  public static final double HALO_WIDE = 0.4;
  public static final double HALO_WIDE_FALLOFF = 0.3;
  public static final double BEAM_STRENGTH = 0.3;
  public static final double DIRECTIONAL_BEAM_DEGREES = 20;

  private ShadingConstants() {}
}
