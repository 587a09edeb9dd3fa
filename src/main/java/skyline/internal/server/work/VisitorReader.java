package skyline.internal.server.work;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.eclipse.jetty.http.HttpStatus;
import skyline.internal.engine.Engine;
import skyline.internal.engine.Plan;
import skyline.internal.engine.Run;
import skyline.internal.job.Job;
import skyline.internal.job.Policy;
import skyline.internal.report.Cancellation;
import skyline.internal.report.Reporter;
import skyline.internal.report.SourceFailure;
import skyline.internal.report.UnknownName;
import skyline.internal.server.access.Account;
import skyline.internal.server.access.VisitorJob;
import skyline.internal.server.http.Refusal;
import skyline.internal.source.LoadedCalendar;
import skyline.internal.source.contract.Gaps;
import skyline.internal.source.file.Piped;

/** Reads what a visitor names or sends, and turns its faults into what a visitor may hear. */
final class VisitorReader {
  private final Engine engine;
  private final Plan plan;
  private final Function<Account, Refusal> onUnknown;
  private final CircuitBreaker breaker = new CircuitBreaker();

  /** The reporter hears what only the operator may. */
  VisitorReader(
      Engine engine, Policy policy, Reporter operator, Function<Account, Refusal> onUnknown) {
    this.engine = engine;
    this.onUnknown = onUnknown;
    plan = Plan.of(Job.DEFAULT, policy, operator);
  }

  private record Warnings(List<String> forVisitor, Reporter operator) implements Reporter {
    @Override
    public void warn(String message) {
      forVisitor.add(message);
    }

    @Override
    public void warnOwner(String message) {
      operator.warn(message);
      warn("some details cannot be read just now, and are left out");
    }
  }

  /** For a job that has no file. */
  Reading read(VisitorJob job, Cancellation cancellation) {
    return read(job, "", new byte[0], cancellation);
  }

  Reading read(VisitorJob job, String fileName, byte[] file, Cancellation cancellation) {
    // A file's name that would show as boxes is no reason to go without its print.
    boolean isNamed = !fileName.isBlank() && job.plan().canLetter(fileName);
    String name = isNamed ? fileName : Piped.NO_FILE_NAME;
    Warnings warnings = new Warnings(new CopyOnWriteArrayList<>(), plan.reporter());
    breaker.begin(job.accounts());
    try (Run run = engine.run(plan.with(job.toRead(), plan.policy(), warnings))) {
      cancellation.onCancel(run::close);
      LoadedCalendar loaded =
          run.calendar(new Piped("the file", name, new ByteArrayInputStream(file)));
      breaker.answered(job.accounts());
      return Reading.of(loaded, warnings.forVisitor(), job.accounts());
    } catch (SourceFailure e) {
      throw refusal(e, job);
    } finally {
      breaker.end(job.accounts());
    }
  }

  private Refusal refusal(SourceFailure fault, VisitorJob job) {
    Account account = new Account(fault.origin());
    // No later try would fill a gap in the forge's own data.
    boolean isLasting = fault.getCause() instanceof Gaps.Refusal gap && !gap.isOfToken;
    if (isLasting || !job.accounts().contains(account)) {
      String line = String.valueOf(fault.getMessage());
      return new Refusal(HttpStatus.UNPROCESSABLE_ENTITY_422, line, fault);
    }
    if (fault.getCause() instanceof UnknownName) {
      breaker.answered(List.of(account));
      return onUnknown.apply(account);
    }
    plan.reporter().warn(account.name() + ": " + fault.getMessage());
    breaker.failed(account);
    return Refusal.outage(fault);
  }
}
