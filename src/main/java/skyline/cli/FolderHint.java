package skyline.cli;

import java.io.File;
import java.util.function.Supplier;
import skyline.internal.job.Choices;
import skyline.internal.job.Job;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;
import skyline.internal.source.forge.github.api.Login;

/** A bare word is always a login, which surprises someone who has a folder of that name. */
final class FolderHint {
  private FolderHint() {}

  /** Does the work, and gives the hint as a warning, or in the one line of its failure. */
  static <T> T around(Job job, Reporter reporter, Supplier<T> work) {
    for (String source : Choices.sources(job)) {
      if (new File(source).isDirectory() && !source.equals("-") && Login.isValid(source)) {
        return hinting(
            source + " is read as a login; for the folder, write ./" + source, reporter, work);
      }
    }
    return work.get();
  }

  private static <T> T hinting(String hint, Reporter reporter, Supplier<T> work) {
    try {
      T result = work.get();
      reporter.warn(hint);
      return result;
    } catch (Failure e) {
      String line = e.getMessage() + ". Note that " + hint;
      throw e instanceof Misuse ? new Misuse(line) : new Failure(line, e);
    }
  }
}
