package skyline.internal.render.shading;

/**
 * How a medium wants a scene to look, whatever that may cost.
 *
 * @param grainDetail under 1, the plinth's fine grain fades sooner; 0 leaves it out
 * @param softShadows whether the shadows on the city are blurred
 */
public record RenderStyle(
    double grainDetail, boolean softShadows, Glows glows, Reflection reflection) {
  public static final RenderStyle STILL = new RenderStyle(1, true, Glows.ALL, Reflection.FULL);

  /** Fine grain would shimmer in motion. */
  public static final RenderStyle MOVING = new RenderStyle(0.4, true, Glows.ALL, Reflection.FULL);

  /** A GIF's few colours would turn wide, moving gradients into bands and megabytes. */
  public static final RenderStyle FEW_COLORS =
      new RenderStyle(0, false, Glows.TIGHT, Reflection.SHALLOW);

  /**
   * Light that spreads far.
   *
   * @param pools lamplight on the floor and on the plinth
   * @param sheen the bands of light on a metal plinth
   * @param halo scales the glow around a lamp
   */
  public record Glows(boolean bloom, boolean pools, boolean sheen, double halo) {
    static final Glows ALL = new Glows(true, true, true, 1);
    static final Glows TIGHT = new Glows(false, false, false, 0.4);
  }

  /** Scales the strength of the city's image in the floor, and how deep it reaches. */
  public record Reflection(double strength, double depth) {
    static final Reflection FULL = new Reflection(1, 1);
    static final Reflection SHALLOW = new Reflection(0.6, 0.67);
  }
}
