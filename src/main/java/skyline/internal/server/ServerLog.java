package skyline.internal.server;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Reporter;

/** A line for each request, and the warnings. A log that nobody reads holds up no reply. */
final class ServerLog implements Reporter, AutoCloseable {
  private static final int MOST_WAITING = 20_000;
  private static final int LONGEST_PATH = 200;
  private static final int STEP_MILLISECONDS = 100;

  /** No login is as long as a GitHub token, and GitLab's begin so. */
  private static final Pattern MAYBE_A_TOKEN = Pattern.compile("[\\w%-]{40,}|glpat-[\\w.-]+");

  private final Consumer<String> lines;
  private final Reporter reporter;
  private final BlockingQueue<String> requests = new ArrayBlockingQueue<>(MOST_WAITING);
  private final BlockingQueue<String> warnings = new ArrayBlockingQueue<>(100);
  private final ScheduledExecutorService writer =
      Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "skyline-log"));

  @SuppressWarnings("FutureReturnValueIgnored") // It runs until the log is closed.
  ServerLog(Consumer<String> lines, Reporter reporter) {
    this.lines = lines;
    this.reporter = reporter;
    writer.scheduleWithFixedDelay(this::flush, 0, STEP_MILLISECONDS, TimeUnit.MILLISECONDS);
  }

  /** Without the query, which may hold a pasted token, or the names in an upload. */
  void add(Request request, Response response, int trueStatus, long nanoseconds) {
    String path = Wording.oneLine(String.valueOf(request.getHttpURI().getPath()), LONGEST_PATH);
    requests.offer(
        Instant.ofEpochMilli(Request.getTimeStamp(request))
            + " "
            + Wording.oneLine(request.getMethod(), 10)
            + " "
            + MAYBE_A_TOKEN.matcher(path).replaceAll("***")
            + " "
            + trueStatus
            + " "
            + Response.getContentBytesWritten(response)
            + "B "
            + nanoseconds / 1_000_000
            + "ms\n");
  }

  @Override
  public void warn(String message) {
    warnings.offer(message);
  }

  private void flush() {
    List<String> batch = new ArrayList<>();
    if (requests.drainTo(batch) > 0) {
      lines.accept(String.join("", batch));
    }
    for (String warning; (warning = warnings.poll()) != null; ) {
      reporter.warn(warning);
    }
  }

  @Override
  public void close() {
    if (!writer.isShutdown()) {
      writer.execute(this::flush);
      writer.shutdown();
    }
    try {
      writer.awaitTermination(1, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
