package skyline.internal.server.work;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ScheduledThreadPoolExecutor;

/** Each kind of work has its own queue, so that a failing forge or a long GIF holds up no other. */
public final class Queues implements AutoCloseable {
  private static final Duration MOST_WAIT = Duration.ofSeconds(10);
  private static final Duration HALF_A_MINUTE = Duration.ofSeconds(30);
  private static final Duration MINUTE = Duration.ofMinutes(1);

  /** There is one OpenGL thread, so more would gain little, and each takes memory. */
  private static final int CORES = Math.min(8, Runtime.getRuntime().availableProcessors());

  private final ScheduledThreadPoolExecutor timer =
      new ScheduledThreadPoolExecutor(1, work -> new Thread(work, "skyline-timer"));

  final WorkQueue fetches =
      new WorkQueue("fetch", 8, 64, Duration.ofSeconds(5), HALF_A_MINUTE, timer);

  /** A large clone or team takes long, and is then kept, whoever still waits for it. */
  final WorkQueue published =
      new WorkQueue("published", 2, 16, HALF_A_MINUTE, Duration.ofMinutes(10), timer);

  final WorkQueue drawings =
      new WorkQueue("draw", Math.max(2, CORES), 32, MOST_WAIT, HALF_A_MINUTE, timer);
  final WorkQueue largeDrawings = new WorkQueue("draw-large", 1, 4, HALF_A_MINUTE, MINUTE, timer);
  final WorkQueue uploads = new WorkQueue("upload", 1, 8, MOST_WAIT, MINUTE, timer);

  /** These wait for a forge too, and take too much memory for the many threads that fetch. */
  final WorkQueue uploadsWithProfiles = new WorkQueue("upload-add", 1, 4, MOST_WAIT, MINUTE, timer);

  public Queues() {
    timer.setRemoveOnCancelPolicy(true);
  }

  public List<WorkQueue> all() {
    return List.of(fetches, published, drawings, largeDrawings, uploads, uploadsWithProfiles);
  }

  @Override
  public void close() {
    all().forEach(WorkQueue::close);
    timer.shutdownNow();
  }
}
