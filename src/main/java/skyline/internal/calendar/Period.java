package skyline.internal.calendar;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skyline.internal.report.Misuse;

/** The days that the user asks for, which may depend on today's date or on the data. */
public final class Period {
  public static final int MOST_YEARS = 100;

  /** The profile's rolling year, from the Sunday 52 weeks before this week's. */
  public static final Period LAST = new Period("last", null);

  /** From the first active year. */
  public static final Period ALL = new Period("all", null);

  private static final Pattern YEARS = Pattern.compile("(\\d{4})(?:(?:-|\\.\\.)(\\d{4}))?");
  private static final Pattern DATES =
      Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)\\.\\.(\\d{4}-\\d\\d-\\d\\d)");

  private final String text;
  private final @Nullable DateRange dates;

  private Period(String text, @Nullable DateRange dates) {
    this.text = text;
    this.dates = dates;
  }

  /** Whether a lone argument is meant as a period, even one that {@link #parse} refuses. */
  public static boolean looksLikePeriod(String text) {
    return text.equalsIgnoreCase(LAST.text)
        || text.equalsIgnoreCase(ALL.text)
        || YEARS.matcher(text).matches()
        || DATES.matcher(text).matches();
  }

  public static Period parse(String text) {
    if (text.equalsIgnoreCase(LAST.text)) {
      return LAST;
    }
    if (text.equalsIgnoreCase(ALL.text)) {
      return ALL;
    }
    Matcher years = YEARS.matcher(text);
    if (years.matches()) {
      String lastYear = Objects.requireNonNullElse(years.group(2), years.group(1));
      return between(text.replace("..", "-"), years.group(1) + "-01-01", lastYear + "-12-31");
    }
    Matcher dates = DATES.matcher(text);
    if (dates.matches()) {
      return between(text, dates.group(1), dates.group(2));
    }
    throw new Misuse(
        Wording.quoted(text)
            + " is not a period: give 2024, 2019-2024, 2024-03-01..2024-09-30, last or all");
  }

  private static Period between(String text, String from, String to) {
    LocalDate first = day(from);
    LocalDate last = day(to);
    if (last.isBefore(first)) {
      throw new Misuse("the period " + text + " runs backwards: put the earlier end first");
    }
    DateRange dates = new DateRange(first, last);
    if (isTooLong(dates)) {
      throw new Misuse("the period " + text + " is past the limit of " + MOST_YEARS + " years");
    }
    return new Period(text, dates);
  }

  private static LocalDate day(String iso) {
    try {
      return LocalDate.of(
          Integer.parseInt(iso, 0, 4, 10),
          Integer.parseInt(iso, 5, 7, 10),
          Integer.parseInt(iso, 8, 10, 10));
    } catch (DateTimeException e) {
      throw new Misuse("there is no day " + iso + ": write dates as YEAR-MONTH-DAY");
    }
  }

  public static boolean isTooLong(DateRange range) {
    return !range.last().isBefore(range.first().plusYears(MOST_YEARS));
  }

  public boolean isLast() {
    return text.equals(LAST.text);
  }

  /** The period's days up to today. Empty for {@link #ALL}, whose days only the data can tell. */
  public Optional<DateRange> daysUntil(LocalDate today) {
    if (isLast()) {
      LocalDate sunday = today.minusDays(today.getDayOfWeek().getValue() % 7);
      return Optional.of(new DateRange(sunday.minusWeeks(52), today));
    }
    if (dates == null) {
      return Optional.empty();
    }
    if (dates.first().isAfter(today)) {
      throw new Misuse("the period " + text + " is in the future: today is " + Wording.date(today));
    }
    return dates.until(today);
  }

  /** As it is typed, which is also fit for a file's name. */
  @Override
  public String toString() {
    return text;
  }
}
