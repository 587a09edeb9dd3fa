package skyline.internal.source.format;

import java.io.IOException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.DayBoundary;

/**
 * Days in JSON: entries of {@code {date, count}} or {@code {timestamp, contributions}}, or a map.
 */
public final class DayList {
  private enum Kind {
    /** A forge's, which has one count for each day. */
    CALENDAR,
    /** Gitea's, whose entries add up. */
    PLAIN,
    /** Our own, which is a plain one with parts. */
    SAVED
  }

  private final DateReader dates;
  private final Kind kind;
  private final Tally counts = new Tally();

  /** Different times of one day are no repeat, so each day's first spelling is kept. */
  private final Map<LocalDate, String> spellings = new HashMap<>();

  private final Map<String, Amount> countByMoment = new HashMap<>();
  private @Nullable LocalDate repeated;
  private @Nullable LocalDate shortOfParts;

  private DayList(DateReader dates, Kind kind) {
    this.dates = dates;
    this.kind = kind;
  }

  static DayList ofCalendar(DateReader dates) {
    return new DayList(dates, Kind.CALENDAR);
  }

  static DayList ofSaved(DateReader dates) {
    return new DayList(dates, Kind.SAVED);
  }

  /** A reply of Gitea, whose timestamps are moments even if each of them is at midnight. */
  public static Activity parse(Content content, DayBoundary boundary) throws IOException {
    return Json.read(content, json -> parseList(json, new DateReader(List.of(), boundary, false)));
  }

  private static Activity parseList(Json json, DateReader dates) throws IOException {
    DayList list = new DayList(dates, Kind.PLAIN);
    list.addAll(json);
    json.requireEnd();
    return list.activity("a JSON list of days");
  }

  static Activity parseMap(Json json, DateReader dates, String format) throws IOException {
    DayList list = ofCalendar(dates);
    json.requireObject();
    while (json.nextField()) {
      list.add(json, json.field(), json.amount(), Map.of());
    }
    json.requireEnd();
    return list.activity(format);
  }

  /** A calendar that lists a day twice, as overlapping years do, holds it once. */
  static void addOnce(Tally counts, LocalDate day, Amount count) throws Unreadable {
    if (!counts.has(day)) {
      counts.add(day, count);
    } else if (!counts.count(day).equals(count)) {
      throw twoCounts(day.toString());
    }
  }

  private static Unreadable twoCounts(String date) {
    return new Unreadable(date + " has two different counts; keep the right one");
  }

  void addAll(Json json) throws IOException {
    json.requireArray();
    while (json.nextElement()) {
      addEntry(json);
    }
  }

  private void addEntry(Json json) throws IOException {
    json.requireObject();
    String date = null;
    Amount count = null;
    Map<String, Amount> parts = Map.of();
    while (json.nextField()) {
      String field = json.field().toLowerCase(Locale.ROOT);
      if (field.equals("date") || field.equals("timestamp")) {
        date = json.text();
      } else if (field.equals("count")
          || (count == null && List.of("contributions", "contributioncount").contains(field))) {
        count = json.amount();
      } else if (field.equals("parts") && kind == Kind.SAVED && !json.isNull()) {
        parts = partsIn(json);
      } else {
        json.skip();
      }
    }
    if (date == null || count == null) {
      throw json.problem("an entry has no \"" + (date == null ? "date" : "count") + '"');
    }
    add(json, date, count, parts);
  }

  private static Map<String, Amount> partsIn(Json json) throws IOException {
    Map<String, Amount> parts = new HashMap<>();
    json.requireObject();
    while (json.nextField()) {
      if (parts.put(json.field(), json.amount()) != null) {
        throw json.problem("the part " + Wording.quoted(json.field()) + " is given twice");
      }
    }
    return parts;
  }

  private void add(Json json, String date, Amount count, Map<String, Amount> parts)
      throws Unreadable {
    LocalDate day = json.day(date, dates);
    String first = spellings.putIfAbsent(day, date);
    boolean isRepeat = first != null && (date.equals(first) || !isMoment(date) || !isMoment(first));
    if (kind == Kind.CALENDAR && isKnownMoment(date, count)) {
      return;
    }
    if (kind == Kind.CALENDAR && isRepeat) {
      addOnce(counts, day, count);
      return;
    }
    repeated = isRepeat && repeated == null ? day : repeated;
    Amount unplaced = count;
    for (Map.Entry<String, Amount> part : parts.entrySet()) {
      unplaced = unplaced.minus(part.getValue());
      if (unplaced.isNegative()) {
        throw json.problem("the parts of " + day + " add up to more than its count; mend either");
      }
      counts.add(day, part.getKey(), part.getValue());
    }
    shortOfParts = !unplaced.isZero() && shortOfParts == null ? day : shortOfParts;
    counts.add(day, unplaced);
  }

  private boolean isKnownMoment(String date, Amount count) throws Unreadable {
    Amount before = isMoment(date) ? countByMoment.putIfAbsent(date, count) : null;
    if (before != null && !before.equals(count)) {
      throw twoCounts(date);
    }
    return before != null;
  }

  private static boolean isMoment(String date) {
    return date.indexOf(':') >= 0 || DateReader.isUnixTime(date);
  }

  Tally counts() {
    return counts;
  }

  /** The first day that has more than its parts account for. */
  @Nullable LocalDate shortOfParts() {
    return shortOfParts;
  }

  Activity activity(String format) {
    Activity activity = new Activity(counts, format);
    if (repeated != null) {
      return activity.doubting(
          List.of("dates that are listed more than once are summed, such as " + repeated));
    }
    return activity;
  }
}
