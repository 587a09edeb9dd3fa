package skyline.internal.source.format;

import java.io.IOException;
import skyline.internal.calendar.Tally;

/** Our own JSON, as {@code -o FILE.json} writes it. */
final class SavedCalendar {
  private static final int NEWEST_FORMAT = 1;

  private SavedCalendar() {}

  static Parsed parse(Json json, DateReader dates) throws IOException {
    Tally counts = new Tally();
    String name = null;
    Long total = null;
    while (json.nextField()) {
      switch (json.isNull() ? "" : json.field()) {
        case "format" -> requireKnownFormat(json.wholeNumber());
        case "name" -> name = json.text();
        case "from", "to" -> counts.add(json.day(dates), 0);
        case "total" -> total = json.wholeNumber();
        case "days" -> DayList.addAll(json, dates, counts);
        default -> json.skip();
      }
    }
    json.requireEnd();
    return Parsed.withStatedTotal("a saved calendar", name, counts, total);
  }

  private static void requireKnownFormat(long format) throws Unreadable {
    if (format > NEWEST_FORMAT) {
      throw new Unreadable("it is in format " + format + ", which needs a newer Skyline");
    }
  }
}
