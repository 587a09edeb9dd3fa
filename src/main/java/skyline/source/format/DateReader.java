package skyline.source.format;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skyline.source.contract.DayBoundary;

/**
 * Reads dates and timestamps in their usual spellings. It scans by hand because trying a list of
 * formatters on each of a million rows is too slow.
 */
public final class DateReader {
  private static final int LONGEST = 80;

  /** Compiled only when a date comes with a time. */
  private static final class Spellings {
    static final Pattern TIME =
        Pattern.compile(
            "(\\d\\d?):(\\d\\d)(?::\\d\\d(?:[.,]\\d+)?)?(?:\\h?([AaPp])\\.?[Mm]\\b\\.?)?"
                + "(?:\\h?(?:UTC|GMT)?([+-]\\d\\d(?::?\\d\\d)?)|\\h?([A-Z]{1,5})\\b)?"
                + "(?:\\h?[(\\[].*[)\\]])?");
  }

  private final @Nullable DateOrder order;
  private final @Nullable DayBoundary boundary;
  private @Nullable String firstNeedingOrder;

  /**
   * Makes a reader for one column or document.
   *
   * @param order null to refuse dates that need one
   * @param boundary null to take every date as it is written
   */
  public DateReader(@Nullable DateOrder order, @Nullable DayBoundary boundary) {
    this.order = order;
    this.boundary = boundary;
  }

  /** For the dates of a ready-made calendar, which no time zone may move. */
  static DateReader asWritten() {
    return new DateReader(null, null);
  }

  /** The first text read whose day depends on the order. */
  public @Nullable String firstNeedingOrder() {
    return firstNeedingOrder;
  }

  /** Null if the text is no date. */
  public @Nullable LocalDate read(String text) {
    if (text.length() > LONGEST) {
      return null;
    }
    if (Counts.isDigits(text)) {
      return ofDigits(text);
    }
    int colon = text.indexOf(':');
    return colon < 0 ? ofDate(text, text) : ofTimestamp(text, colon);
  }

  /** 20240312, or Unix time in seconds or milliseconds. */
  private @Nullable LocalDate ofDigits(String digits) {
    if (digits.length() == 8 && (digits.startsWith("19") || digits.startsWith("20"))) {
      return DateParts.of(digits.substring(0, 4), digits.substring(4, 6), digits.substring(6));
    }
    if (boundary == null || (digits.length() != 10 && digits.length() != 13)) {
      return null;
    }
    return boundary.dayOf(Instant.ofEpochSecond(Long.parseLong(digits, 0, 10, 10)));
  }

  private @Nullable LocalDate ofDate(String date, String whole) {
    DateParts parts = new DateParts(date);
    if (firstNeedingOrder == null && parts.needsOrder()) {
      firstNeedingOrder = whole;
    }
    return parts.day(order);
  }

  private @Nullable LocalDate ofTimestamp(String text, int colon) {
    Matcher time = Spellings.TIME.matcher(text);
    if (!time.find(Math.max(0, colon - 2))) {
      return null;
    }
    int dateEnd = time.start() - (text.startsWith("T", time.start() - 1) ? 1 : 0);
    // Git puts the year between the time and its offset: "Tue Mar 12 10:00:00 2024 +0100".
    String after = text.substring(time.end());
    int lateOffset = Math.max(after.indexOf(" +"), after.indexOf(" -"));
    String rest = lateOffset < 0 ? after : after.substring(0, lateOffset);
    LocalDate day = ofDate(text.substring(0, dateEnd).concat(rest), text);
    if (day == null || boundary == null || boundary.chosen() == null) {
      return day;
    }
    String zone = lateOffset >= 0 ? after.substring(lateOffset + 1) : zoneOf(time);
    return zone == null ? day : moved(day, time, zone, boundary);
  }

  private static @Nullable String zoneOf(Matcher time) {
    return time.group(4) != null ? time.group(4) : time.group(5);
  }

  private static @Nullable LocalDate moved(
      LocalDate day, Matcher time, String zone, DayBoundary boundary) {
    int hour = Integer.parseInt(time.group(1));
    if (time.group(3) != null) {
      hour = hour % 12 + (time.group(3).equalsIgnoreCase("p") ? 12 : 0);
    }
    try {
      LocalDateTime local = day.atTime(hour, Integer.parseInt(time.group(2)));
      return boundary.dayOf(local.atZone(ZoneId.of(zone)).toInstant());
    } catch (DateTimeException e) {
      return null;
    }
  }
}
