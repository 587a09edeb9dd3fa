package skyline.internal.render.offscreen;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Future;
import skyline.internal.image.Encoder;
import skyline.internal.image.PixelRows;
import skyline.internal.picture.Picture;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.render.gl.Emphasis;
import skyline.internal.render.gl.Frame;
import skyline.internal.render.shading.RenderOptions;
import skyline.internal.scene.appearance.Appearance;

/**
 * A renderer on a thread of its own. It starts up while the calendar loads, and draws ahead while
 * the caller encodes.
 */
public final class OffscreenRenderer implements AutoCloseable {
  private static final int BANDS_AHEAD = 2;

  private final RenderThread thread = new RenderThread();

  /** Hears how many of a drawing's steps are done. */
  public interface Progress {
    void reached(int done, int total);
  }

  /** Starts at once, getting ready for that appearance. */
  public OffscreenRenderer(Appearance appearance, RenderOptions options) {
    thread.prepare(renderer -> renderer.warmUp(appearance, options));
  }

  /** Draws a picture at evenly spaced times of its motion. A still is one frame. */
  public void draw(
      Picture picture, int frames, RenderOptions options, Encoder encoder, Progress progress)
      throws IOException {
    Bands bands = new Bands(picture.width(), picture.height());
    int total = frames * bands.count();
    Deque<Future<PixelRows>> drawing = new ArrayDeque<>();
    Picture.Moment moment = picture.at(0);
    for (int next = 0, done = 0; done < total; done++) {
      for (; next < total && next <= done + BANDS_AHEAD; next++) {
        int band = next % bands.count();
        if (band == 0 && next > 0) {
          moment = picture.at((double) next / total);
        }
        Frame frame = frame(picture, moment, options);
        List<Graphic> graphics = new ArrayList<>(picture.graphics());
        graphics.addAll(moment.markers());
        drawing.add(thread.submit(renderer -> bands.draw(renderer, frame, graphics, band)));
      }
      PixelRows rows = RenderThread.await(drawing.remove());
      encoder.add(rows);
      bands.recycle(rows);
      if ((done + 1) % bands.count() == 0) {
        encoder.endPicture();
      }
      progress.reached(done + 1, total);
    }
  }

  private static Frame frame(Picture picture, Picture.Moment moment, RenderOptions options) {
    return new Frame(
        moment.city(),
        picture.appearance(),
        moment.camera(),
        picture.width(),
        picture.height(),
        options,
        moment.turnDegrees(),
        Emphasis.NONE,
        picture.textAreas());
  }

  /** May be called from any thread, and then stops a drawing that is under way. */
  @Override
  public void close() {
    thread.close();
  }
}
