package skyline.internal.output.raster;

import org.jspecify.annotations.Nullable;
import skyline.internal.image.VideoFormat;

/** The ways to encode rendered pixels. */
public enum RasterFormat {
  PNG(null),
  JPEG(null),
  GIF(null),
  MP4(VideoFormat.MP4),
  WEBM(VideoFormat.WEBM),
  WEBP(VideoFormat.WEBP);

  final @Nullable VideoFormat video;

  RasterFormat(@Nullable VideoFormat video) {
    this.video = video;
  }

  public boolean isVideo() {
    return video != null;
  }

  boolean canBeTransparent() {
    return this != JPEG && this != MP4;
  }
}
