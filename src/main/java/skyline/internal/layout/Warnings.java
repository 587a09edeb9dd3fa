package skyline.internal.layout;

import java.util.HashSet;
import java.util.Set;
import skyline.internal.report.Reporter;

/** Gives each kind of warning once, however many cities are made of one calendar. */
final class Warnings {
  private final Reporter reporter;
  private final Set<String> kindsGiven = new HashSet<>();

  Warnings(Reporter reporter) {
    this.reporter = reporter;
  }

  void once(String kind, String message) {
    if (kindsGiven.add(kind)) {
      reporter.warn(message);
    }
  }
}
