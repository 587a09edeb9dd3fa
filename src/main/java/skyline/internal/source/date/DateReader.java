package skyline.internal.source.date;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.DateRange;
import skyline.internal.job.value.ReadAs;
import skyline.internal.source.contract.DayBoundary;
import skyline.internal.source.date.Timestamp.AroundClock;
import skyline.internal.source.text.Counts;
import skyline.internal.source.text.Unreadable;

/**
 * Reads dates and timestamps in their usual spellings. A million events share a few thousand dates,
 * so each spelling is worked out once.
 */
public final class DateReader {
  private static final int LONGEST = 80;
  private static final int MOST_REMEMBERED = 100_000;
  private static final int UNIX_DIGITS = 10;
  private static final int SECONDS_A_DAY = 86_400;

  /** A date as it is written, with the zone that it must be moved from, if any. */
  private record Known(LocalDate day, @Nullable String half, @Nullable ZoneId zone) {}

  private final Map<String, Known> known = new HashMap<>();
  private final List<ReadAs> orders;
  private final @Nullable DayBoundary boundary;
  private final boolean unixTimesAreDates;
  private final List<DateParts> needingOrder = new ArrayList<>();
  private @Nullable Timestamp lastTime;
  private @Nullable Known lastDate;
  private boolean hasMovedMidnight;
  private boolean hasUnixTimeOfDay;

  /** The first text read whose day depends on the order. */
  @Nullable String firstNeedingOrder;

  /** Whether a text did not fit the order. */
  boolean hasMisfit;

  /** A zone that a time could not be moved from. */
  @Nullable String unknownZone;

  /**
   * Makes a reader for one column or document.
   *
   * @param orders those to try on a date that needs one
   * @param boundary null to take every date as it is written, and refuse Unix times
   */
  DateReader(List<ReadAs> orders, @Nullable DayBoundary boundary, boolean unixTimesAreDates) {
    this.orders = orders;
    this.boundary = boundary;
    this.unixTimesAreDates = unixTimesAreDates;
  }

  /** For the dates of a ready-made calendar, which no time zone may move. */
  public static DateReader asWritten() {
    return new DateReader(List.of(), null, false);
  }

  /** For timestamps, each of which falls on the user's day. */
  public static DateReader ofMoments(DayBoundary boundary) {
    return new DateReader(List.of(), boundary, false);
  }

  /** For telling whether a text is a date at all. */
  public static DateReader inAnyOrder() {
    return new DateReader(DateOrders.READABLE, new DayBoundary(null, Clock.systemUTC()), true);
  }

  /** As {@link #inAnyOrder}, preferring the month first. */
  public static DateReader monthFirstIfItFits() {
    List<ReadAs> orders = List.of(ReadAs.MDY, ReadAs.DMY);
    return new DateReader(orders, new DayBoundary(null, Clock.systemUTC()), true);
  }

  /** Says why a text that was refused is no date. */
  public static Unreadable notADate(long line, String text) {
    return Unreadable.ofText(
        line,
        text,
        text.matches("[2-5]\\d{4}([.,]\\d+)?")
            ? "looks like a spreadsheet's day number; format the column as dates and save it again"
            : "is not a date; write it as YEAR-MONTH-DAY");
  }

  /** Whether the text begins with as many digits as a Unix time has. */
  public static boolean isUnixTime(String text) {
    return Counts.digitsAt(text, 0) >= UNIX_DIGITS;
  }

  /** A text that is equal for moments with the same time of day, and empty for a mere date. */
  public static String timeOfDay(String moment) {
    int colon = moment.indexOf(':');
    if (isUnixTime(moment)) {
      return Long.toString(Long.parseLong(moment, 0, UNIX_DIGITS, 10) % SECONDS_A_DAY);
    }
    return colon < 0 ? "" : moment.substring(Math.max(0, colon - 2), colon + 3);
  }

  /** Whether the Unix times were all midnight in UTC, and yet one was put on another day. */
  boolean hasMovedDates() {
    return hasMovedMidnight && !hasUnixTimeOfDay;
  }

  /** Whether all the texts that need an order are dates in this one. */
  boolean fits(ReadAs order) {
    return spanIn(order) < Integer.MAX_VALUE;
  }

  /** How many days those texts would span in an order; the most possible if one does not fit it. */
  int spanIn(ReadAs other) {
    DateRange span = null;
    for (DateParts parts : needingOrder) {
      LocalDate day = parts.day(other);
      if (day == null) {
        return Integer.MAX_VALUE;
      }
      span = span == null ? new DateRange(day, day) : span.union(new DateRange(day, day));
    }
    return span == null ? 0 : span.length();
  }

  /** Refuses a text that is no date. */
  public LocalDate require(String text, long line) throws Unreadable {
    LocalDate day = read(text);
    if (day == null) {
      throw notADate(line, text);
    }
    return day;
  }

  /** Null if the text is no date. */
  public @Nullable LocalDate read(String text) {
    if (text.length() > LONGEST) {
      return null;
    }
    int digits = Counts.digitsAt(text, 0);
    if (digits == UNIX_DIGITS || digits == UNIX_DIGITS + 3) {
      return ofUnixTime(Long.parseLong(text, 0, UNIX_DIGITS, 10), text.substring(digits));
    }
    if (digits == text.length()) {
      return digits == 8 && (text.startsWith("19") || text.startsWith("20"))
          ? DateParts.of(text.substring(0, 4), text.substring(4, 6), text.substring(6))
          : null;
    }
    return ofSpelling(text);
  }

  private @Nullable LocalDate ofSpelling(String text) {
    int colon = text.indexOf(':');
    Timestamp time = colon < 0 ? null : Timestamp.split(text, colon);
    if (colon >= 0 && time == null) {
      return null;
    }
    // A log is in order, so nearly every event is of the same day as the one before.
    if (time != null && lastDate != null && time.hasFrameOf(lastTime)) {
      return dayOf(lastDate, time);
    }
    String key = time == null ? text : time.frameKey();
    Known date = known.get(key);
    if (date == null) {
      date = workOut(time == null ? new AroundClock(text, null, null) : time.frame(), text);
      if (date == null) {
        return null;
      }
      if (known.size() < MOST_REMEMBERED) {
        known.put(key, date);
      }
    }
    lastTime = time;
    lastDate = date;
    return time == null ? date.day() : dayOf(date, time);
  }

  /** A fraction may follow it, or as git writes it, an offset. */
  private @Nullable LocalDate ofUnixTime(long seconds, String rest) {
    if (boundary == null) {
      return null;
    }
    Instant moment = Instant.ofEpochSecond(seconds);
    if (rest.startsWith(" +") || rest.startsWith(" -")) {
      ZoneId own = Zones.named(rest.substring(1));
      return own == null ? null : boundary.dayOf(moment, own);
    }
    if (!rest.isEmpty() && !(rest.startsWith(".") && Counts.isDigits(rest.substring(1)))) {
      return null;
    }
    LocalDate inUtc = LocalDate.ofEpochDay(seconds / SECONDS_A_DAY);
    LocalDate day = unixTimesAreDates ? inUtc : boundary.dayOf(moment);
    hasUnixTimeOfDay |= seconds % SECONDS_A_DAY != 0;
    hasMovedMidnight |= !day.equals(inUtc);
    return day;
  }

  private @Nullable Known workOut(@Nullable AroundClock frame, String whole) {
    if (frame == null) {
      return null;
    }
    DateParts parts = new DateParts(frame.date());
    LocalDate day = parts.day(null);
    if (parts.needsOrder() && needingOrder.size() < MOST_REMEMBERED) {
      firstNeedingOrder = needingOrder.isEmpty() ? whole : firstNeedingOrder;
      needingOrder.add(parts);
    }
    for (int i = 0; day == null && parts.needsOrder() && i < orders.size(); i++) {
      day = parts.day(orders.get(i));
    }
    if (day == null) {
      hasMisfit |= parts.needsOrder();
      return null;
    }
    if (frame.zone() == null
        || boundary == null
        || boundary.chosen() == null
        || Zones.isOwn(frame.zone(), boundary.chosen(), day)) {
      return new Known(day, null, null);
    }
    ZoneId zone = Zones.named(frame.zone());
    unknownZone = zone == null ? frame.zone() : unknownZone;
    return new Known(day, frame.half(), zone);
  }

  private LocalDate dayOf(Known date, Timestamp time) {
    if (date.zone() == null || boundary == null) {
      return date.day();
    }
    int pastNoon = "p".equalsIgnoreCase(date.half()) ? 12 : 0;
    int hour = date.half() == null ? time.hour() : time.hour() % 12 + pastNoon;
    LocalDateTime local = date.day().atStartOfDay().plusMinutes(60L * hour + time.minute());
    return boundary.dayOf(local.atZone(date.zone()).toInstant());
  }
}
