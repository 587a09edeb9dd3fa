package skyline.render;

/** How much work a frame is worth. */
public enum Quality {
  /** For a viewer in motion on a slow machine. */
  DRAFT(false, 1, 1024, 256),
  /** For one frame among many. */
  MOTION(true, 4, 1536, 384),
  STILL(true, 16, 2048, 512);

  final boolean antialiased;
  final int shadowSamples;
  final int shadowMapSize;
  final int floorMapSize;

  Quality(boolean antialiased, int shadowSamples, int shadowMapSize, int floorMapSize) {
    this.antialiased = antialiased;
    this.shadowSamples = shadowSamples;
    this.shadowMapSize = shadowMapSize;
    this.floorMapSize = floorMapSize;
  }
}
