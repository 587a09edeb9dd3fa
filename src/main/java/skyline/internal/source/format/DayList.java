package skyline.internal.source.format;

import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import skyline.internal.calendar.Tally;
import skyline.internal.source.contract.DayBoundary;

/** A JSON list of {@code {date, count}}, or of Gitea's {@code {timestamp, contributions}}. */
public final class DayList {
  private DayList() {}

  public static Parsed parse(Content content, DayBoundary boundary) throws IOException {
    return Json.readDated(
        content,
        boundary,
        (json, dates) -> {
          Tally counts = new Tally();
          addAll(json, dates, counts);
          json.requireEnd();
          return new Parsed("a JSON list of days", null, counts, List.of());
        });
  }

  /** The same entries with no list around them, one after another. */
  static Parsed parseLines(Json json, DateReader dates) throws IOException {
    Tally counts = new Tally();
    do {
      addEntry(json, dates, counts);
    } while (json.nextElement());
    return new Parsed("JSON lines of days", null, counts, List.of());
  }

  static void addAll(Json json, DateReader dates, Tally counts) throws IOException {
    json.requireArray();
    while (json.nextElement()) {
      addEntry(json, dates, counts);
    }
  }

  private static void addEntry(Json json, DateReader dates, Tally counts) throws IOException {
    json.requireObject();
    LocalDate day = null;
    int count = -1;
    while (json.nextField()) {
      switch (json.field().toLowerCase(Locale.ROOT)) {
        case "date", "timestamp" -> day = json.day(dates);
        case "count", "contributions", "contributioncount" -> count = json.count();
        default -> json.skip();
      }
    }
    if (day == null || count < 0) {
      throw json.problem("an entry has no \"" + (day == null ? "date" : "count") + '"');
    }
    counts.add(day, count);
  }
}
