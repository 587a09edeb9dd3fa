package skyline.internal.render.gl;

/** How much work a frame is worth, in rising order. */
public enum Quality {
  /** For a viewer in motion on a slow machine. */
  DRAFT(1, 512, 256),
  /** For a GIF, whose few colours would turn wide, moving glows into bands and megabytes. */
  FEW_COLORS(1, 512, 256),
  /** For one frame among many. */
  MOTION(4, 1024, 384),
  STILL(12, 2048, 512);

  final int shadowSamples;
  final int shadowMapSize;
  final int floorMapSize;

  Quality(int shadowSamples, int shadowMapSize, int floorMapSize) {
    this.shadowSamples = shadowSamples;
    this.shadowMapSize = shadowMapSize;
    this.floorMapSize = floorMapSize;
  }

  boolean antialiased() {
    return this != DRAFT;
  }

  boolean hasWideGlows() {
    return this != FEW_COLORS;
  }
}
