package skyline.internal.source.format;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Part;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Unit;
import skyline.internal.calendar.Wording;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.Keys;

/** Our own JSON, as {@code CalendarJson} writes it. */
final class SavedCalendar {
  private static final int NEWEST_FORMAT = 1;
  private static final int LONGEST_WORDS = 100;

  private SavedCalendar() {}

  static Activity parse(Json json, DateReader dates) throws IOException {
    DayList days = DayList.ofSaved(dates);
    Tally counts = days.counts();
    String name = "";
    String scope = null;
    String by = null;
    String unit = null;
    Amount total = null;
    while (json.nextField()) {
      switch (json.isNull() ? "" : json.field()) {
        case "format" -> requireKnownFormat(json.wholeNumber());
        case "name" -> name = json.text();
        case "from", "to" -> counts.add(json.day(json.text(), dates), 0);
        case "total" -> total = json.total();
        case "unit" -> unit = words(json);
        case "scope" -> scope = words(json);
        case "by" -> by = words(json);
        case "parts" -> declareParts(json, counts);
        case "days" -> days.addAll(json);
        default -> json.skip();
      }
    }
    json.requireEnd();
    if (by == null && counts.days().stream().anyMatch(day -> !counts.partsOn(day).isEmpty())) {
      throw new Unreadable("its days have \"parts\", but it has no \"by\" to say what they are");
    }

    Activity saved = Checks.asStated(days.activity("a saved calendar"));
    if (by != null && days.shortOfParts() != null) {
      saved =
          saved.doubting(
              List.of(
                  "parts fall short of a day's count, as on "
                      + days.shortOfParts()
                      + "; the rest is in "
                      + Wording.quoted(Part.OTHER)));
    }
    counts.fixSpellings();
    saved =
        saved
            .in(unit == null ? Unit.CONTRIBUTIONS : new Unit(unit))
            .with(new Activity.Owner(name, name, requireNonNullElse(scope, ""), ""))
            .with(new Keys(by, List.of(), Stream.ofNullable(by).toList(), false));
    return Checks.againstTotal(saved, total);
  }

  private static void requireKnownFormat(long format) throws Unreadable {
    if (format > NEWEST_FORMAT) {
      throw new Unreadable("it is in format " + format + ", which needs a newer Skyline");
    }
  }

  private static @Nullable String words(Json json) throws IOException {
    if (json.isObject() || json.isArray()) {
      throw json.problem(Wording.quoted(json.field()) + " must be text");
    }
    String words = Wording.oneLine(json.text(), LONGEST_WORDS).strip();
    return words.isEmpty() ? null : words;
  }

  /** A part's total is not read, since the days give it. */
  private static void declareParts(Json json, Tally counts) throws IOException {
    json.requireArray();
    while (json.nextElement()) {
      json.requireObject();
      String name = null;
      Integer color = null;
      while (json.nextField()) {
        switch (json.isNull() ? "" : json.field()) {
          case "name" -> name = json.text();
          case "color" -> color = color(json);
          default -> json.skip();
        }
      }
      if (name == null) {
        throw json.problem("a part has no \"name\"");
      }
      counts.declare(name, color);
    }
  }

  private static int color(Json json) throws IOException {
    String text = json.text();
    if (!text.matches("#\\p{XDigit}{6}")) {
      throw json.problem(Wording.quoted(text) + " is not a colour; write it as in #b07219");
    }
    return Integer.parseInt(text.substring(1), 16);
  }
}
