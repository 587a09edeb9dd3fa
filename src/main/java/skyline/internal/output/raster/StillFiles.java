package skyline.internal.output.raster;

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
import skyline.internal.output.sink.Sink;
import skyline.internal.picture.Picture;

/** Puts each picture that it is given into the next of some PNG or JPEG files. */
final class StillFiles implements Encoder, AutoCloseable {

  private final Sink sink;
  private final Iterator<Path> files;
  private final RasterTarget target;
  private final Picture picture;
  private OutputStream out = OutputStream.nullOutputStream();
  private @Nullable Encoder current;

  StillFiles(Sink sink, List<Path> files, RasterTarget target, Picture picture) {
    this.sink = sink;

    this.files = files.iterator();
    this.target = target;
    this.picture = picture;
  }

  @Override
  public void add(PixelRows rows) throws IOException {
    if (current == null) {
      out = sink.open(files.next());
      current =
          target.format() == RasterFormat.JPEG
              ? new JpegEncoder(out, picture.width(), picture.height(), target.size().dpi())
              : new PngEncoder(
                  out,
                  picture.width(),
                  picture.height(),
                  picture.appearance().backdrop().transparent(),
                  target.size().dpi());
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

    current = null;
    out.close();
  }
}
