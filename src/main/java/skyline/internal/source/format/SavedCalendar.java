package skyline.internal.source.format;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Details;
import skyline.internal.calendar.Mark;
import skyline.internal.calendar.Part;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Unit;
import skyline.internal.calendar.Wording;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.SourceKeys;
import skyline.internal.source.date.DateReader;
import skyline.internal.source.text.Json;
import skyline.internal.source.text.JsonValue;
import skyline.internal.source.text.Unreadable;

/** Our own JSON, as {@code CalendarJson} writes it. */
final class SavedCalendar {
  private static final int NEWEST_FORMAT = 1;
  private static final int LONGEST_WORDS = 100;

  private final Json json;
  private final DateReader dates;
  private final Tally counts = new Tally();
  private final Map<LocalDate, String> spellings = new HashMap<>();
  private final List<Mark> marks = new ArrayList<>();
  private @Nullable LocalDate repeated;

  /** The first day that has more than its parts account for. */
  private @Nullable LocalDate shortOfParts;

  SavedCalendar(Json json, DateReader dates) {
    this.json = json;
    this.dates = dates;
  }

  Activity parse() throws IOException {
    String name = "";
    String scope = "";
    String by = "";
    String unit = "";
    Amount total = null;
    while (json.nextField()) {
      switch (json.isNull() ? "" : json.field()) {
        case "format" -> requireKnownFormat(json.value().wholeNumber());
        case "name" -> name = json.text();
        case "from", "to" -> counts.add(dates.require(json.text(), json.line()), 0);
        case "total" -> total = json.value().total();
        case "unit" -> unit = words();
        case "scope" -> scope = words();
        case "by" -> by = words();
        case "parts" -> json.forEach(this::declare);
        case "marks" -> json.forEach(this::mark);
        case "days" -> json.forEach(this::add);
        default -> json.skip();
      }
    }
    json.requireEnd();
    if (by.isEmpty() && counts.days().stream().anyMatch(day -> !counts.partsOn(day).isEmpty())) {
      throw new Unreadable("its days have \"parts\", but it has no \"by\" to say what they are");
    }
    counts.fixSpellings();
    Activity saved =
        new Activity(counts, "a saved calendar")
            .in(unit.isEmpty() ? Unit.CONTRIBUTIONS : new Unit(unit))
            .with(new Activity.Owner(name, name, scope, ""))
            .with(
                by.isEmpty() ? SourceKeys.NONE : new SourceKeys(by, List.of(), List.of(by), false))
            .with(marks.isEmpty() ? Details.NONE : Details.NONE.marking(marks))
            .doubting(doubts(!by.isEmpty()));
    return Checks.againstTotal(Checks.asStated(saved), total);
  }

  private static void requireKnownFormat(long format) throws Unreadable {
    if (format > NEWEST_FORMAT) {
      throw new Unreadable("it is in format " + format + ", which needs a newer Skyline");
    }
  }

  private String words() throws IOException {
    if (json.isObject() || json.isArray()) {
      throw json.problem(Wording.quoted(json.field()) + " must be text");
    }
    return Wording.oneLine(json.text(), LONGEST_WORDS).strip();
  }

  /** A part's total is not read, since the days give it. */
  private void declare(JsonValue part) throws Unreadable {
    String name = part.textOf("name");
    String color = part.textOf("color");
    if (color != null && !color.matches("#\\p{XDigit}{6}")) {
      throw part.require("a part", "color").refusal("is not a colour; write it as in #b07219");
    }
    if (name == null) {
      throw json.problem("a part has no \"name\"");
    }
    counts.declare(name, color == null ? null : Integer.decode(color));
  }

  private void mark(JsonValue mark) throws Unreadable {
    String date = mark.textOf("date");
    String text = mark.textOf("text");
    if (date == null || text == null || text.isBlank()) {
      throw json.problem("a mark needs a \"date\" and a \"text\"");
    }
    marks.add(Mark.ofSaved(dates.require(date, json.line()), text));
  }

  private void add(JsonValue entry) throws Unreadable {
    String date = DayList.dateOf(entry);
    Amount unplaced = DayList.countOf(entry);
    LocalDate day = dates.require(date, json.line());
    boolean isRepeat = DayList.isRepeat(spellings.putIfAbsent(day, date), date);
    repeated = isRepeat && repeated == null ? day : repeated;
    JsonValue parts = entry.get("parts");
    Set<String> names = new HashSet<>();
    for (JsonValue part : parts == null || parts.isNull() ? List.<JsonValue>of() : parts.fields()) {
      if (!names.add(part.name())) {
        throw new Unreadable(
            part.line(), "the part " + Wording.quoted(part.name()) + " is given twice");
      }
      Amount amount = part.amount();
      unplaced = unplaced.minus(amount);
      if (unplaced.isNegative()) {
        throw json.problem("the parts of " + day + " add up to more than its count; mend either");
      }
      counts.add(day, part.name(), amount);
    }
    shortOfParts = !unplaced.isZero() && shortOfParts == null ? day : shortOfParts;
    counts.add(day, unplaced);
  }

  private List<String> doubts(boolean hasParts) {
    List<String> doubts = new ArrayList<>();
    if (repeated != null) {
      doubts.add("dates that are listed more than once are summed, such as " + repeated);
    }
    if (hasParts && shortOfParts != null) {
      doubts.add(
          ("parts fall short of a day's count, as on " + shortOfParts)
              + ("; the rest is in " + Wording.quoted(Part.OTHER)));
    }
    return doubts;
  }
}
