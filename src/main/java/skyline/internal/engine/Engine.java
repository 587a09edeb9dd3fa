package skyline.internal.engine;

import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import skyline.internal.render.offscreen.OffscreenRenderer;
import skyline.internal.report.Misuse;
import skyline.internal.source.LoadedCalendar;
import skyline.internal.source.http.Clients;
import skyline.internal.source.http.Http;
import skyline.internal.source.http.RetryPolicy;

/**
 * What runs share: the HTTP connections, and the OpenGL context with its compiled shaders. Each
 * starts when it is first needed. Any number of threads may run jobs on it at once.
 */
public final class Engine implements AutoCloseable {
  private final OffscreenRenderer renderer = new OffscreenRenderer();
  private final Set<Run> underWay = new HashSet<>();
  private final RetryPolicy retries;
  private @Nullable Clients clients;
  private boolean closed;

  public Engine() {
    this(RetryPolicy.USUAL);
  }

  public Engine(RetryPolicy retries) {
    this.retries = retries;
  }

  /** A run that reads its job's sources. It does nothing until it is asked for a result. */
  public Run run(Plan plan) {
    return run(plan, null);
  }

  /** A run that draws this calendar, if there is one, and then reads nothing. */
  public synchronized Run run(Plan plan, @Nullable LoadedCalendar calendar) {
    if (closed) {
      throw new Misuse("the engine is closed; open another");
    }
    Run run = new Run(this, plan, calendar);
    underWay.add(run);
    return run;
  }

  synchronized void forget(Run run) {
    underWay.remove(run);
  }

  OffscreenRenderer renderer() {
    return renderer;
  }

  synchronized Http connect(Plan plan, Clock clock) {
    clients = clients == null ? new Clients() : clients;
    return new Http(clients, plan.policy(), clock, retries, plan.reporter());
  }

  /** Cancels the runs that are under way, and frees everything. Any thread may call it. */
  @Override
  public void close() {
    List<Run> runs;
    synchronized (this) {
      closed = true;
      runs = List.copyOf(underWay);
    }
    runs.forEach(Run::close);
    renderer.close();
    synchronized (this) {
      if (clients != null) {
        clients.close();
      }
    }
  }
}
