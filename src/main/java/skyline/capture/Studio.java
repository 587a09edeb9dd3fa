package skyline.capture;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import skyline.image.Encoder;
import skyline.image.Rows;
import skyline.overlay.Shot;
import skyline.platform.Context;
import skyline.render.Frame;
import skyline.render.Quality;
import skyline.render.Renderer;
import skyline.report.Failure;
import skyline.scene.Framing;
import skyline.scene.Growth;
import skyline.scene.Look;
import skyline.scene.Motion;
import skyline.scene.Pose;

/**
 * A renderer on a thread of its own. It starts up while the calendar loads, and draws ahead while
 * the caller encodes.
 */
public final class Studio implements AutoCloseable {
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
  public Studio(Look look, Quality quality) {
    renderer =
        inTurn(
            () -> {
              await(context);
              Renderer ready = new Renderer();
              ready.warmUp(look, quality);
              return ready;
            });
  }

  public void still(Shot shot, Encoder encoder, Progress progress) throws IOException {
    Frame frame =
        new Frame(
            shot.city(),
            shot.look(),
            shot.camera(),
            shot.width(),
            shot.height(),
            Quality.STILL,
            0,
            null,
            false);
    develop(shot, 1, index -> frame, encoder, progress);
  }

  /** Draws a motion at evenly spaced times. One framing holds for all. */
  public void film(
      Shot shot, Motion motion, int frames, Quality quality, Encoder encoder, Progress progress)
      throws IOException {
    Framing framing = shot.framing(motion.poses(shot.pose()));
    develop(
        shot,
        frames,
        index -> {
          double time = (double) index / frames;
          Pose pose = motion.pose(shot.pose(), time);
          return new Frame(
              Growth.at(shot.city(), frames == 1 ? 1 : motion.growth(time)),
              shot.look(),
              framing.camera(pose),
              shot.width(),
              shot.height(),
              quality,
              pose.yawDegrees() - shot.pose().yawDegrees(),
              null,
              false);
        },
        encoder,
        progress);
  }

  private void develop(
      Shot shot, int frames, IntFunction<Frame> frameAt, Encoder encoder, Progress progress)
      throws IOException {
    Bands bands = new Bands(shot);
    int total = frames * bands.count();
    Deque<CompletableFuture<Rows>> drawing = new ArrayDeque<>();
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
