package skyline.internal.output;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.image.Encoder;
import skyline.internal.image.JpegEncoder;
import skyline.internal.image.PixelRows;
import skyline.internal.image.PngEncoder;
import skyline.internal.picture.Picture;

/** Puts each picture that it is given into the next of some PNG or JPEG files. */
final class StillFiles implements Encoder, AutoCloseable {
  private final Staging staging;
  private final Iterator<Path> files;
  private final Format format;
  private final Picture picture;
  private OutputStream out = OutputStream.nullOutputStream();
  private @Nullable Encoder current;

  StillFiles(Staging staging, List<Path> files, Format format, Picture picture) {
    this.staging = staging;
    this.files = files.iterator();
    this.format = format;
    this.picture = picture;
  }

  @Override
  public void add(PixelRows rows) throws IOException {
    if (current == null) {
      out = staging.open(files.next());
      current =
          format == Format.JPEG
              ? new JpegEncoder(out, picture.width(), picture.height())
              : new PngEncoder(
                  out,
                  picture.width(),
                  picture.height(),
                  picture.appearance().backdrop().transparent());
    }
    current.add(rows);
  }

  @Override
  public void endPicture() throws IOException {
    requireNonNull(current).endPicture();
    close();
  }

  @Override
  public void close() throws IOException {
    if (current instanceof JpegEncoder jpeg) {
      jpeg.close();
    }
    current = null;
    out.close();
  }
}
