package skyline.internal.output;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.job.value.FileKind;
import skyline.internal.output.raster.RasterFormat;

/**
 * A kind of file that Skyline writes.
 *
 * @param raster its encoding, if it is made of rendered pixels
 */
public record Format(
    List<String> extensions,
    String mediaType,
    FileKind kind,
    @Nullable RasterFormat raster,
    Writer writer) {
  /** Fills a target's files. */
  interface Writer {
    void write(Draft draft) throws IOException;
  }

  /** Whether it is one file, made by no other program. */
  public boolean standsAlone() {
    return companion() == null && (raster == null || !raster.isVideo());
  }

  /** The extension of a second file that is written beside it. */
  @Nullable String companion() {
    return extension().equals("obj") ? "mtl" : null;
  }

  public String extension() {
    return extensions.get(0);
  }
}
