package skyline.internal.render.offscreen;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import skyline.internal.image.Encoder;
import skyline.internal.image.PixelRows;
import skyline.internal.picture.Picture;
import skyline.internal.platform.Context;
import skyline.internal.render.gl.Frame;
import skyline.internal.render.gl.Quality;
import skyline.internal.render.gl.Renderer;
import skyline.internal.report.Failure;
import skyline.internal.scene.Appearance;
import skyline.internal.scene.Framing;
import skyline.internal.scene.Growth;
import skyline.internal.scene.Motion;
import skyline.internal.scene.Pose;

/**
 * A renderer on a thread of its own. It starts up while the calendar loads, and draws ahead while
 * the caller encodes.
 */
public final class OffscreenRenderer implements AutoCloseable {
  private static final int BANDS_AHEAD = 2;

  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(
          task -> {
            Thread gl = new Thread(task, "OpenGL");
            gl.setDaemon(true);
            return gl;
          });
  private final CompletableFuture<Context> context = inTurn(Context::offscreen);
  private final CompletableFuture<Renderer> renderer;

  /** Hears how many of a job's steps are done. */
  public interface Progress {
    void reached(int done, int total);
  }

  /** Starts at once, getting ready for that look. */
  public OffscreenRenderer(Appearance appearance, Quality quality) {
    renderer =
        inTurn(
            () -> {
              await(context);
              Renderer ready = new Renderer();
              ready.warmUp(appearance, quality);
              return ready;
            });
  }

  public void still(Picture picture, Encoder encoder, Progress progress) throws IOException {
    Frame frame =
        new Frame(
            picture.city(),
            picture.appearance(),
            picture.camera(),
            picture.width(),
            picture.height(),
            Quality.STILL,
            0,
            null,
            false);
    develop(picture, 1, index -> frame, encoder, progress);
  }

  /** Draws a motion at evenly spaced times. One framing holds for all. */
  public void film(
      Picture picture,
      Motion motion,
      int frames,
      Quality quality,
      Encoder encoder,
      Progress progress)
      throws IOException {
    Framing framing = picture.framing(motion.poses(picture.pose()));
    develop(
        picture,
        frames,
        index -> {
          double time = (double) index / frames;
          Pose pose = motion.pose(picture.pose(), time);
          return new Frame(
              Growth.at(picture.city(), frames == 1 ? 1 : motion.growth(time)),
              picture.appearance(),
              framing.camera(pose),
              picture.width(),
              picture.height(),
              quality,
              pose.yawDegrees() - picture.pose().yawDegrees(),
              null,
              false);
        },
        encoder,
        progress);
  }

  private void develop(
      Picture picture, int frames, IntFunction<Frame> frameAt, Encoder encoder, Progress progress)
      throws IOException {
    Bands bands = new Bands(picture);
    int total = frames * bands.count();
    Deque<CompletableFuture<PixelRows>> drawing = new ArrayDeque<>();
    Frame frame = frameAt.apply(0);
    for (int next = 0, done = 0; done < total; done++) {
      for (; next < total && next <= done + BANDS_AHEAD; next++) {
        int band = next % bands.count();
        Frame current = band == 0 && next > 0 ? frameAt.apply(next / bands.count()) : frame;
        drawing.add(inTurn(() -> bands.draw(await(renderer), current, band)));
        frame = current;
      }
      encoder.add(await(drawing.remove()));
      if ((done + 1) % bands.count() == 0) {
        encoder.endPicture();
      }
      progress.reached(done + 1, total);
    }
  }

  private synchronized <T> CompletableFuture<T> inTurn(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, thread);
  }

  private static <T> T await(CompletableFuture<T> result) {
    try {
      return result.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof Failure failure ? failure : e;
    }
  }

  /** Waits for the driver to go idle, as a process that exits under it may crash. */
  @Override
  public synchronized void close() {
    if (!thread.isShutdown()) {
      CompletableFuture.runAsync(() -> context.join().close(), thread)
          .exceptionally(neverOpened -> null)
          .join();
      thread.shutdown();
    }
  }
}
