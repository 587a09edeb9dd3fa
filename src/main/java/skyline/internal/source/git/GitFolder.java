package skyline.internal.source.git;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.report.Reasons;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.DayBoundary;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceRequest;

/** A local git repository as a source. It names no JGit class, so making one loads none. */
public final class GitFolder implements Source {
  private final Path folder;
  private final List<String> authors;
  private final Reporter reporter;

  public GitFolder(Path folder, List<String> authors, Reporter reporter) {
    this.folder = folder;
    this.authors = authors;
    this.reporter = reporter;
  }

  @Override
  public Activity read(SourceRequest question) {
    History history = history(question.boundary());
    Tally counts = history.counts();
    DateRange range =
        question.days().orElseGet(() -> counts.sinceFirstActiveYear(question.today()));
    if (history.isShallow()) {
      reporter.warn(
          history.name()
              + " is a shallow clone, so older commits are missing: run \"git fetch --unshallow\"");
    }
    for (String miss : history.misses()) {
      reporter.warn(history.name() + " has " + miss);
    }
    long future =
        counts.total() - counts.within(new DateRange(LocalDate.MIN, question.today())).total();
    if (future > 0 && range.last().equals(question.today())) {
      reporter.warn(
          history.name()
              + ": leaving out "
              + Wording.counted(future, "commit")
              + " dated after today");
    }
    if (counts.within(range).total() == 0 && history.misses().isEmpty()) {
      reporter.warn(
          history.name()
              + " has no commits"
              + counts
                  .span()
                  .map(span -> " in this period; it has some from " + Wording.dates(span))
                  .orElse(""));
    }
    return new Activity(history.name(), counts, range, "a git repository");
  }

  private History history(DayBoundary boundary) {
    try {
      return History.read(folder, authors, boundary);
    } catch (IOException e) {
      throw new Failure("cannot read " + folder + ": " + Wording.oneLine(Reasons.of(e), 200), e);
    }
  }
}
