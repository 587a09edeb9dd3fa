package skyline.internal.render.shading;

import static skyline.internal.scene.appearance.ShadingConstants.BLOOM_CORE;
import static skyline.internal.scene.appearance.ShadingConstants.BLOOM_MM;
import static skyline.internal.scene.appearance.ShadingConstants.BLUR_WIDENING;
import static skyline.internal.scene.appearance.ShadingConstants.MIRROR_BLUR_MM;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector4fc;
import skyline.internal.render.shading.RenderPass.Draw;
import skyline.internal.render.shading.RenderPass.Spread;
import skyline.internal.render.shading.RenderTarget.Storage;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.city.City;

/**
 * The passes that draw a scene, which the OpenGL renderer and the page's script both run. The city
 * is drawn alone, with multisampling; all around it is worked out per pixel, which needs none.
 */
public final class Passes {
  /** The one image that no pass draws: a {@link HeightMap}. */
  public static final String HEIGHT_MAP = "heightMap";

  /** The finished frame. */
  public static final RenderTarget PICTURE = RenderTarget.shrunk("picture", Storage.COLOR, 1);

  private static final String SHADOWS = "shadows";
  private static final String FLOOR = "floor";
  private static final String CITY = "city";
  private static final String SHARP_MIRROR = "sharpMirror";
  private static final String MIRROR = "mirror";
  private static final String BLOOM = "bloom";
  private static final String SCENERY = "scenery";
  private static final String GROUND = "ground";

  private static final int LEAST_FLOOR_SHADOW_SAMPLES = 4;

  /** Up to this many pixels from one column to the next, light barely changes across one. */
  private static final int NARROW_PIXELS = 14;

  /** Enough to hide the small image's steps, and no more than a blur's samples can bridge. */
  private static final double LEAST_MIRROR_TEXELS = 0.6;

  private static final double MOST_MIRROR_TEXELS = 1.6;

  /** How many times smaller than the frame its bloom is drawn. */
  private static final int BLOOM_SHRINK = 4;

  /** With fewer, the last would read the core that it writes to. */
  private static final int LEAST_BLOOM_BLURS = 4;

  /** The share of the bloom's reach that its last blur spans. */
  private static final double WIDEST_BLOOM_BLUR = 0.8;

  private static final double NO_LIMIT = 1e6;

  private final City city;
  private final Quality quality;
  private final Shaders shaders;
  private final SceneUniforms uniforms;
  private final ShadowView shadows;
  private final HeightMap heights;

  public Passes(City city, Appearance appearance, RenderOptions options, HeightMap heights) {
    this.city = city;
    this.heights = heights;
    quality = options.quality();
    shaders = new Shaders(appearance, options.style());
    uniforms = new SceneUniforms(city, shaders);
    shadows = ShadowView.of(city, appearance.lighting().key(), quality.shadows().mapSize());
  }

  /** Where the shadow map is seen from. */
  public Vector4fc keyLight() {
    return shadows.light();
  }

  /** For a frame in which a pixel covers that much at the city's middle. */
  public PassOptions options(double pixelMm, boolean aboveFloor, int textAreas) {
    double bloomTexels = BLOOM_MM * city.unitMm() / pixelMm / BLOOM_SHRINK;
    int bloomBlurs = (int) Math.round(Math.log(bloomTexels) / Math.log(BLUR_WIDENING)) + 1;
    return new PassOptions(
        textAreas,
        aboveFloor,
        quality.vertexLights() && city.pitchMm() < NARROW_PIXELS * pixelMm,
        mirrorSpread().texels(pixelMm) > 1 ? 2 : 1,
        Math.max(LEAST_BLOOM_BLURS, bloomBlurs));
  }

  /**
   * The shadow map and the floor's light and shade. Lights turn with the city, so these hold from
   * any camera.
   */
  public List<RenderPass> lighting() {
    List<Draw> casters = new ArrayList<>();
    for (Surface surface : List.of(Surface.COLUMNS, Surface.LETTERING, Surface.PLINTH)) {
      Uniforms view = new Uniforms().set("clipFromWorld", shadows.clipFromWorld());
      casters.add(Draw.of(Shader.DEPTH, surface, view, Map.of()));
    }
    int samples = Math.max(LEAST_FLOOR_SHADOW_SAMPLES, quality.shadows().samples());
    Uniforms lit = uniforms.floor().setAll(shadows.uniforms(samples));
    Draw floor = Draw.filling(shaders.floor(), lit, Map.of("shadowMap", SHADOWS));
    int side = quality.floorMapSize();
    RenderTarget map =
        new RenderTarget(SHADOWS, Storage.SHADOW, shadows.width(), shadows.height(), 1);
    return List.of(
        new RenderPass(map, false, casters),
        new RenderPass(
            new RenderTarget(FLOOR, Storage.COLOR, side, side, 1), false, List.of(floor)));
  }

  /** All that follows the {@link #lighting} in a frame. */
  public List<RenderPass> frame(PassOptions options) {
    List<RenderPass> passes = new ArrayList<>(List.of(city(options)));
    passes.addAll(effects(options));
    passes.add(picture(options));
    return passes;
  }

  /** The lit city, on nothing. */
  public RenderPass city(PassOptions options) {
    List<Draw> draws = new ArrayList<>();
    Map<String, String> textures = Map.of("shadowMap", SHADOWS, "heightMap", HEIGHT_MAP);
    for (Surface surface : Surface.values()) {
      boolean narrow = options.narrowColumns() && surface == Surface.COLUMNS;
      Uniforms values = uniforms.surface(surface).setAll(heights.uniforms());
      values.setAll(shadows.uniforms(quality.shadows().samples()));
      draws.add(Draw.of(shaders.surface(surface, narrow), surface, values, textures));
    }
    Storage storage = quality.antialiased() ? Storage.MULTISAMPLED : Storage.COLOR_AND_DEPTH;
    return new RenderPass(RenderTarget.shrunk(CITY, storage, 1), false, draws);
  }

  /** The {@link #city}'s reflection and bloom, which are soft, and so drawn small. */
  public List<RenderPass> effects(PassOptions options) {
    List<RenderPass> passes = new ArrayList<>();
    if (shaders.reflects()) {
      passes.add(sharpMirror(options));
      int shrink = quality.mirrorShrink();
      String source = SHARP_MIRROR;
      if (options.mirrorBlurs() > 1) {
        passes.add(blur(source, "softerMirror", shrink, mirrorSpread().over(BLUR_WIDENING), 1));
        source = "softerMirror";
      }
      passes.add(blur(source, MIRROR, shrink, mirrorSpread(), 1));
    }
    if (shaders.blooms()) {
      addBloom(passes, options.bloomBlurs());
    }
    return passes;
  }

  private RenderPass sharpMirror(PassOptions options) {
    Shader shader = shaders.mirror(options.textAreas());
    List<Draw> draws =
        List.of(Draw.of(shader, Surface.COLUMNS, uniforms.mirror(Surface.COLUMNS), Map.of()));
    int shrink = quality.mirrorShrink();
    return new RenderPass(
        RenderTarget.shrunk(SHARP_MIRROR, Storage.COLOR_AND_DEPTH, shrink), true, draws);
  }

  private Spread mirrorSpread() {
    double mm = MIRROR_BLUR_MM * city.unitMm();
    return new Spread(mm, LEAST_MIRROR_TEXELS, MOST_MIRROR_TEXELS, quality.mirrorShrink());
  }

  /**
   * Spreads what is bright ever wider. The last blur is mixed into the middle one's sharper core.
   */
  private void addBloom(List<RenderPass> passes, int blurs) {
    String source = "bloom0";
    passes.add(blur(CITY, source, BLOOM_SHRINK, new Spread(0, 1, 1, 1), 1));
    double widestMm = WIDEST_BLOOM_BLUR * BLOOM_MM * city.unitMm();
    for (int step = 1; step <= blurs; step++) {
      boolean last = step == blurs;
      String target = last || step == (blurs + 1) / 2 ? BLOOM : "bloom" + step % 2;
      Spread spread =
          new Spread(widestMm / Math.pow(BLUR_WIDENING, blurs - step), 0, NO_LIMIT, BLOOM_SHRINK);
      passes.add(blur(source, target, BLOOM_SHRINK, spread, last ? 1 - BLOOM_CORE : 1));
      source = target;
    }
  }

  private static RenderPass blur(
      String source, String target, int shrink, Spread spread, double opacity) {
    // The bloom starts from the city, and only from what glows in it.
    Uniforms values = new Uniforms().set("onlyBright", source.equals(CITY) ? 1 : 0);
    Draw draw = Draw.filling(Shader.BLUR, values, Map.of("source", source));
    return new RenderPass(target, shrink, draw.blurring(spread, opacity));
  }

  /** Lays the {@link #city} and its {@link #effects} over the sky and the floor. */
  public RenderPass picture(PassOptions options) {
    Map<String, String> textures = new HashMap<>(Map.of("city", CITY, "floorMap", FLOOR));
    if (shaders.reflects()) {
      textures.put("mirrorImage", MIRROR);
    }
    if (shaders.blooms()) {
      textures.put("bloomImage", BLOOM);
    }
    Uniforms values = uniforms.backdrop(options.aboveFloor());
    return withLamps(
        Draw.filling(shaders.backdrop(options.textAreas()), values, textures), options);
  }

  private RenderPass withLamps(Draw backdrop, PassOptions options) {
    List<Draw> draws = new ArrayList<>(List.of(backdrop));
    for (Uniforms lamp : uniforms.lamps()) {
      draws.add(Draw.laidOver(shaders.lamp(options.textAreas()), lamp, Map.of("city", CITY)));
    }
    return new RenderPass(PICTURE, false, draws);
  }

  /** Whether {@link #scenery} and {@link #layeredFrame} may take the place of {@link #frame}. */
  public boolean isLayered() {
    return quality.layered() && !shaders.blooms() && !shaders.appearance().backdrop().transparent();
  }

  /** The sky and the floor's grid, which stand still through an animation. */
  public RenderPass scenery(PassOptions options) {
    Shader shader = shaders.scenery(options.textAreas());
    return new RenderPass(SCENERY, 1, Draw.filling(shader, uniforms.scenery(), Map.of()));
  }

  /** A frame over the {@link #scenery}, with the floor's shade drawn as small as its reflection. */
  public List<RenderPass> layeredFrame(PassOptions options) {
    List<RenderPass> passes = new ArrayList<>(List.of(city(options)));
    Map<String, String> textures = new HashMap<>(Map.of("floorMap", FLOOR));
    if (shaders.reflects()) {
      passes.add(sharpMirror(options));
      textures.put("source", SHARP_MIRROR);
    }
    Uniforms values = uniforms.ground(options.aboveFloor());
    Draw ground = Draw.filling(shaders.ground(options.textAreas()), values, textures);
    passes.add(new RenderPass(GROUND, quality.mirrorShrink(), ground.blurring(mirrorSpread(), 1)));
    Map<String, String> layers = Map.of("city", CITY, "ground", GROUND, "keptScenery", SCENERY);
    passes.add(withLamps(Draw.filling(Shader.LAYERS, new Uniforms(), layers), options));
    return passes;
  }
}
