package skyline.internal.source.format;

import java.io.IOException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Tally;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.DayBoundary;
import skyline.internal.source.date.DateReader;
import skyline.internal.source.text.Json;
import skyline.internal.source.text.JsonValue;
import skyline.internal.source.text.Unreadable;

/** A forge's days in JSON, as a list or as a map. It has one count for each day or moment. */
public final class DayList {
  final Tally counts = new Tally();
  private final DateReader dates;
  private final Map<LocalDate, String> spellings = new HashMap<>();
  private final Map<String, Amount> countByMoment = new HashMap<>();

  DayList(DateReader dates) {
    this.dates = dates;
  }

  /** Gitea's list, whose entries add up, and are moments even if each of them is at midnight. */
  public static Tally ofHeatmap(Json json, DayBoundary boundary) throws IOException {
    DateReader dates = DateReader.ofMoments(boundary);
    Tally counts = new Tally();
    json.forEach(entry -> counts.add(dates.require(dateOf(entry), entry.line()), countOf(entry)));
    json.requireEnd();
    return counts;
  }

  /** An object of counts by date or by Unix time, with no idle days. */
  static Activity ofMap(Json json, DateReader dates, String via) throws IOException {
    DayList days = new DayList(dates);
    json.requireObject();
    while (json.nextField()) {
      days.add(json.field(), json.value().amount(), json.line());
    }
    json.requireEnd();
    return new Activity(days.counts, via);
  }

  /** A reply of github-contributions-api: a list of days under {@code contributions}. */
  static Activity ofContributionsApi(Json json, DateReader dates) throws IOException {
    DayList days = new DayList(dates);
    while (json.nextField()) {
      if (json.field().equals("contributions")) {
        days.addAll(json);
      } else {
        json.skip();
      }
    }
    json.requireEnd();
    return Checks.asStated(new Activity(days.counts, "a github-contributions-api reply"));
  }

  void addAll(Json json) throws IOException {
    json.forEach(entry -> add(dateOf(entry), countOf(entry), entry.line()));
  }

  static String dateOf(JsonValue entry) throws Unreadable {
    return entry.require("an entry", "date", "timestamp").text();
  }

  static Amount countOf(JsonValue entry) throws Unreadable {
    return entry.require("an entry", "count", "contributions", "contributionCount").amount();
  }

  private void add(String date, Amount count, int line) throws Unreadable {
    LocalDate day = dates.require(date, line);
    Amount before = isMoment(date) ? countByMoment.putIfAbsent(date, count) : null;
    if (before != null) {
      Checks.requireSame(date, before, count);
    } else if (isRepeat(spellings.putIfAbsent(day, date), date)) {
      Checks.addOnce(counts, day, count);
    } else {
      counts.add(day, count);
    }
  }

  /** Whether a day that was first spelled so comes again. Another time of it is no repeat. */
  static boolean isRepeat(@Nullable String first, String date) {
    return first != null && (date.equals(first) || !isMoment(date) || !isMoment(first));
  }

  private static boolean isMoment(String date) {
    return date.indexOf(':') >= 0 || DateReader.isUnixTime(date);
  }
}
