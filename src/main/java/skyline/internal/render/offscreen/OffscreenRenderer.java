package skyline.internal.render.offscreen;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import skyline.internal.image.Encoder;
import skyline.internal.image.PixelRows;
import skyline.internal.picture.Picture;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.render.gl.Emphasis;
import skyline.internal.render.gl.Frame;
import skyline.internal.render.gl.Renderer;
import skyline.internal.render.shading.RenderOptions;
import skyline.internal.report.Cancellation;
import skyline.internal.scene.appearance.Appearance;

/**
 * A renderer on a thread of its own, which starts when it is first needed. Several callers may draw
 * at once: they take turns of a few bands, and it draws ahead while each encodes.
 */
public final class OffscreenRenderer implements AutoCloseable {
  /** The renderer keeps only one scene lit, so two callers' frames should not alternate. */
  private static final int BANDS_IN_A_TURN = 4;

  /** Whose band was drawn last. Only the render thread touches it. */
  private @Nullable Bands latest;

  private @Nullable RenderThread thread;
  private boolean closed;

  /** Hears how many of a drawing's steps are done. */
  public interface Progress {
    void reached(int done, int total);
  }

  /** If it has not started, it does so in the background, getting ready for that appearance. */
  public synchronized void warmUp(Appearance appearance, RenderOptions options) {
    if (thread == null) {
      thread().prepare(renderer -> renderer.warmUp(appearance, options));
    }
  }

  private synchronized RenderThread thread() {
    if (closed) {
      throw new CancellationException();
    }
    thread = thread == null ? new RenderThread() : thread;
    return thread;
  }

  /** Draws a picture at evenly spaced times of its motion. A still is one frame. */
  public void draw(
      Picture picture,
      int frames,
      RenderOptions options,
      Encoder encoder,
      Cancellation cancellation,
      Progress progress)
      throws IOException {
    Bands bands = new Bands(picture.width(), picture.height());
    int total = frames * bands.count();
    Deque<Future<PixelRows>> drawing = new ArrayDeque<>();
    Picture.Moment moment = picture.at(0);
    try {
      for (int next = 0, done = 0; done < total; done++) {
        int end = drawing.size() > 1 ? next : Math.min(total, next + BANDS_IN_A_TURN);
        for (; next < end; next++) {
          int band = next % bands.count();
          if (band == 0 && next > 0) {
            moment = picture.at((double) next / total);
          }
          Frame frame = frame(picture, moment, options);
          List<Graphic> graphics = new ArrayList<>(moment.text());
          graphics.addAll(moment.markers());
          drawing.add(thread().submit(renderer -> draw(renderer, bands, frame, graphics, band)));
        }
        PixelRows rows = RenderThread.await(drawing.remove());
        cancellation.check();
        encoder.add(rows);
        bands.recycle(rows);
        if ((done + 1) % bands.count() == 0) {
          encoder.endPicture();
        }
        progress.reached(done + 1, total);
      }
    } finally {
      drawing.forEach(abandoned -> abandoned.cancel(false));
    }
  }

  private PixelRows draw(
      Renderer renderer, Bands bands, Frame frame, List<Graphic> graphics, int band) {
    boolean resumes = !bands.equals(latest);
    latest = bands;
    if (resumes && band > 0) {
      bands.begin(renderer, frame);
    }
    return bands.draw(renderer, frame, graphics, band);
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
    RenderThread started;
    synchronized (this) {
      closed = true;
      started = thread;
    }
    if (started != null) {
      started.close();
    }
  }
}
