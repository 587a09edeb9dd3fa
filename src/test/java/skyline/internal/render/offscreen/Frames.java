package skyline.internal.render.offscreen;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import skyline.internal.image.Encoder;
import skyline.internal.image.PixelRows;
import skyline.internal.picture.Picture;
import skyline.internal.render.gl.Frame;
import skyline.internal.render.shading.Quality;
import skyline.internal.render.shading.RenderOptions;
import skyline.internal.render.shading.RenderStyle;
import skyline.internal.report.Cancellation;

/** Keeps whole pictures, as RGBA. */
final class Frames implements Encoder {
  static final RenderOptions STILL = new RenderOptions(Quality.STILL, RenderStyle.STILL);
  static final RenderOptions GIF = new RenderOptions(Quality.QUICK, RenderStyle.FEW_COLORS);

  private final List<int[]> pictures = new ArrayList<>();
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

  static List<int[]> of(
      OffscreenRenderer renderer, Picture picture, int count, RenderOptions options)
      throws IOException {
    Frames frames = new Frames();
    renderer.draw(picture, count, options, frames, new Cancellation(), (done, total) -> {});
    return frames.pictures;
  }

  static int[] first(OffscreenRenderer renderer, Picture picture, RenderOptions options)
      throws IOException {
    return of(renderer, picture, 1, options).get(0);
  }

  /** One frame, from a renderer of its own. */
  static byte[] of(Frame frame) throws IOException {
    try (RenderThread thread = new RenderThread()) {
      Bands bands = new Bands(frame.width(), frame.height());
      return RenderThread.await(thread.submit(gl -> bands.draw(gl, frame, List.of(), 0))).rgba();
    }
  }

  @Override
  public void add(PixelRows rows) {
    bytes.writeBytes(rows.rgba());
  }

  @Override
  public void endPicture() {
    int[] rgba = new int[bytes.size() / 4];
    ByteBuffer.wrap(bytes.toByteArray()).asIntBuffer().get(rgba);
    pictures.add(rgba);
    bytes.reset();
  }
}
