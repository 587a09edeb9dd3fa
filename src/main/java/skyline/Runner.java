package skyline;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import skyline.internal.engine.Engine;
import skyline.internal.engine.Plan;
import skyline.internal.engine.Run;
import skyline.internal.job.Job;
import skyline.internal.source.LoadedCalendar;

/** Runs one {@link Skyline}'s jobs: on its engine, or each on one of its own. */
final class Runner {
  private final Plan plan;
  private final @Nullable Engine shared;
  private final Set<Run> underWay = ConcurrentHashMap.newKeySet();

  Runner(Plan plan, @Nullable Engine shared) {
    this.plan = plan;
    this.shared = shared;
  }

  /** Does the work on this thread. With a calendar, the query is only where that came from. */
  <T> T run(Job query, @Nullable LoadedCalendar calendar, Function<Run, T> work) {
    Engine engine = shared == null ? new Engine() : shared;
    return finish(engine, begin(engine, query, calendar), work);
  }

  /** Does the work on a new thread. Cancelling the future cancels the run. */
  <T> Future<T> start(Job query, Function<Run, T> work) {
    Engine engine = shared == null ? new Engine() : shared;
    Run run = begin(engine, query, null);
    FutureTask<T> task =
        new FutureTask<>(() -> finish(engine, run, work)) {
          @Override
          protected void done() {
            run.close();
            underWay.remove(run);
          }
        };
    new Thread(task, "Skyline").start();
    return task;
  }

  private Run begin(Engine engine, Job query, @Nullable LoadedCalendar calendar) {
    Run run = SkylineException.translating(() -> engine.run(plan.reading(query), calendar));
    underWay.add(run);
    return run;
  }

  private <T> T finish(Engine engine, Run run, Function<Run, T> work) {
    try (run) {
      return SkylineException.translating(() -> work.apply(run));
    } finally {
      underWay.remove(run);
      if (shared == null) {
        engine.close();
      }
    }
  }

  void cancel() {
    underWay.forEach(Run::close);
  }
}
