package skyline.internal.source.format;

import java.time.DateTimeException;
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
import skyline.internal.calendar.Wording;
import skyline.internal.source.contract.DayBoundary;

/**
 * Reads dates and timestamps in their usual spellings. A million events share a few thousand dates,
 * so each spelling is worked out once.
 */
public final class DateReader {
  private static final int LONGEST = 80;
  private static final int MOST_REMEMBERED = 100_000;

  /** A date as it is written, with the zone that it must be moved from, if any. */
  private record Known(LocalDate day, @Nullable String half, @Nullable ZoneId zone) {}

  private final Map<String, Known> known = new HashMap<>();
  private final @Nullable DateOrder order;
  private final @Nullable DayBoundary boundary;
  private final List<DateParts> needingOrder = new ArrayList<>();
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

  /** Why a text that was refused is no date. */
  public static String whyNot(String text) {
    return Wording.quoted(text)
        + (text.matches("[2-5]\\d{4}([.,]\\d+)?")
            ? " looks like a spreadsheet's day number; format the column as dates and save it again"
            : " is not a date; write it as YEAR-MONTH-DAY");
  }

  /** The first text read whose day depends on the order. */
  @Nullable String firstNeedingOrder() {
    return firstNeedingOrder;
  }

  /** How many days those texts would span in an order; the most possible if one does not fit it. */
  int spanIn(DateOrder other) {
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

  /** Null if the text is no date. */
  public @Nullable LocalDate read(String text) {
    if (text.length() > LONGEST) {
      return null;
    }
    if (Counts.isDigits(text)) {
      return ofDigits(text);
    }
    if (text.length() > 11 && text.charAt(10) == '.' && Counts.isDigits(text.replace(".", ""))) {
      return ofDigits(text.substring(0, 10));
    }
    int colon = text.indexOf(':');
    Timestamp time = colon < 0 ? null : Timestamp.split(text, colon);
    String key = time == null ? text : time.frameKey();
    Known date = colon >= 0 && time == null ? null : known.get(key);
    if (date == null) {
      date = workOut(time == null ? new Timestamp.Frame(text, null, null) : time.frame(), text);
      if (date == null) {
        return null;
      }
      if (known.size() < MOST_REMEMBERED) {
        known.put(key, date);
      }
    }
    return time == null ? date.day() : dayOf(date, time);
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

  private @Nullable Known workOut(Timestamp.@Nullable Frame frame, String whole) {
    if (frame == null) {
      return null;
    }
    DateParts parts = new DateParts(frame.date());
    if (parts.needsOrder() && needingOrder.size() < MOST_REMEMBERED) {
      firstNeedingOrder = needingOrder.isEmpty() ? whole : firstNeedingOrder;
      needingOrder.add(parts);
    }
    LocalDate day = parts.day(order);
    if (day == null) {
      return null;
    }
    if (frame.zone() == null || boundary == null || boundary.chosen() == null) {
      return new Known(day, null, null);
    }
    try {
      return new Known(day, frame.half(), ZoneId.of(frame.zone()));
    } catch (DateTimeException e) {
      return null;
    }
  }

  private LocalDate dayOf(Known date, Timestamp time) {
    if (date.zone() == null || boundary == null) {
      return date.day();
    }
    int hour =
        date.half() == null
            ? time.hour()
            : time.hour() % 12 + (date.half().equalsIgnoreCase("p") ? 12 : 0);
    LocalDateTime local = date.day().atStartOfDay().plusMinutes(60L * hour + time.minute());
    return boundary.dayOf(local.atZone(date.zone()).toInstant());
  }
}
