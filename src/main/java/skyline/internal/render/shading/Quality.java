package skyline.internal.render.shading;

/**
 * How much work a frame is worth. What it should look like is its {@link RenderStyle}.
 *
 * @param floorMapSize in texels a side
 * @param mirrorShrink how many times smaller than the frame its reflection is drawn
 * @param layered draws the sky and the grid once for all the frames in which they stand still, and
 *     the floor's shade as small as its reflection
 * @param vertexLights lights narrow columns at their corners, and not in each pixel
 */
public record Quality(
    Shadows shadows,
    int floorMapSize,
    int mirrorShrink,
    boolean antialiased,
    boolean layered,
    boolean vertexLights) {
  /** For a viewer in motion on a slow machine. */
  public static final Quality DRAFT = new Quality(new Shadows(512, 1), 256, 3, false, false, true);

  /** For small frames, many at a time. */
  public static final Quality QUICK = new Quality(new Shadows(512, 1), 256, 3, true, true, true);

  /** For one frame among many. */
  public static final Quality MOTION =
      new Quality(new Shadows(1024, 4), 384, 3, true, false, false);

  public static final Quality STILL =
      new Quality(new Shadows(2048, 12), 512, 2, true, false, false);

  private static final Quality LARGE_STILL =
      new Quality(new Shadows(4096, 28), 1024, 2, true, false, false);
  private static final int LARGE_FROM_PIXELS = 2400;

  /**
   * The key light's shadows.
   *
   * @param mapSize in texels along the map's longer side
   * @param samples how often a pixel reads the map for a soft shadow
   */
  public record Shadows(int mapSize, int samples) {}

  /** Takes the same programs, with maps of only that many texels a side. */
  public Quality withMapsOf(int side) {
    return new Quality(
        new Shadows(side, 1), side, mirrorShrink, antialiased, layered, vertexLights);
  }

  /** Fine enough that no steps show in a picture of that size. */
  public static Quality still(int width, int height) {
    return Math.max(width, height) < LARGE_FROM_PIXELS ? STILL : LARGE_STILL;
  }
}
