package skyline.internal.output.raster;

/** The ways to encode rendered pixels. */
public enum RasterFormat {
  PNG,
  JPEG,
  GIF,
  MP4,
  WEBM,
  WEBP;

  public boolean isVideo() {
    return this == MP4 || this == WEBM || this == WEBP;
  }

  boolean canBeTransparent() {
    return this != JPEG && this != MP4;
  }
}
