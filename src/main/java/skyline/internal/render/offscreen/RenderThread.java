package skyline.internal.render.offscreen;

import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import skyline.internal.platform.Context;
import skyline.internal.render.gl.Renderer;

/** A thread that owns an OpenGL context and a renderer, and does what it is given in turn. */
final class RenderThread implements AutoCloseable {
  /** Longer than any one band or compilation takes on a driver that still works. */
  private static final int MOST_SECONDS_TO_CLOSE = 5;

  private final ExecutorService executor =
      Executors.newSingleThreadExecutor(
          task -> {
            Thread thread = new Thread(task, "OpenGL");
            thread.setDaemon(true);
            return thread;
          });
  private final Future<Context> context = executor.submit(Context::offscreen);
  private final Future<Renderer> renderer =
      executor.submit(
          () -> {
            await(context);
            return new Renderer();
          });
  private final List<Future<?>> unfinished = new ArrayList<>();

  /** For work that only saves time later. If it fails, so will the drawing, which reports it. */
  void prepare(Consumer<Renderer> work) {
    executor.execute(
        new FutureTask<>(
            () -> {
              work.accept(await(renderer));
              return true;
            }));
  }

  /** After {@link #close}, the work is cancelled. */
  synchronized <T> Future<T> submit(Function<Renderer, T> work) {
    FutureTask<T> task = new FutureTask<>(() -> work.apply(await(renderer)));
    if (executor.isShutdown()) {
      task.cancel(false);
    } else {
      unfinished.removeIf(Future::isDone);
      unfinished.add(task);
      executor.execute(task);
    }
    return task;
  }

  static <T> T await(Future<T> result) throws InterruptedIOException {
    try {
      return result.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the drawing was interrupted");
    } catch (CancellationException e) {
      throw new InterruptedIOException("the drawing was stopped");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(e);
    }
  }

  /**
   * Waits for the driver to go idle, as a process that exits under it may crash, but not for a
   * driver that is stuck. Whoever waits for a drawing is released at once.
   */
  @Override
  public void close() {
    synchronized (this) {
      if (!executor.isShutdown()) {
        for (Future<?> task : unfinished) {
          task.cancel(false);
        }
        executor.execute(new FutureTask<>(this::release));
        executor.shutdown();
      }
    }
    try {
      executor.awaitTermination(MOST_SECONDS_TO_CLOSE, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** A failure to start comes up again here, and is dropped: it has been reported. */
  private boolean release() throws InterruptedIOException {
    Context current = await(context);
    try (current) {
      await(renderer).close();
    }
    return true;
  }
}
