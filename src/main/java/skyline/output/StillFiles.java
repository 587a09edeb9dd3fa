package skyline.output;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.image.Encoder;
import skyline.image.JpegEncoder;
import skyline.image.PngEncoder;
import skyline.image.Rows;
import skyline.overlay.Shot;

/** Puts each picture that it is given into the next of some PNG or JPEG files. */
final class StillFiles implements Encoder, AutoCloseable {
  private final Staging staging;
  private final Iterator<Path> files;
  private final Format format;
  private final Shot shot;
  private OutputStream out = OutputStream.nullOutputStream();
  private @Nullable Encoder current;

  StillFiles(Staging staging, List<Path> files, Format format, Shot shot) {
    this.staging = staging;
    this.files = files.iterator();
    this.format = format;
    this.shot = shot;
  }

  @Override
  public void add(Rows rows) throws IOException {
    if (current == null) {
      out = staging.open(files.next());
      current =
          format == Format.JPEG
              ? new JpegEncoder(out, shot.width(), shot.height())
              : new PngEncoder(
                  out, shot.width(), shot.height(), shot.look().backdrop().transparent());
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
