package skyline.internal.calendar;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skyline.internal.report.Misuse;

/**
 * The days that the user asks for, which may depend on today's date or on the data.
 *
 * @param dates null for a word, such as "last"
 */
public record Period(String text, @Nullable DateRange dates) {
  public static final int MOST_YEARS = 100;

  /** The profile's rolling year, from the Sunday 52 weeks before this week's. */
  public static final Period LAST = new Period("last", null);

  /** From the first active year. */
  public static final Period ALL = new Period("all", null);

  private static final Period THIS_YEAR = new Period("this-year", null);
  private static final Period LAST_YEAR = new Period("last-year", null);
  private static final List<Period> WORDS = List.of(LAST, ALL, THIS_YEAR, LAST_YEAR);

  private static final Pattern MONTH = Pattern.compile("\\d{4}-\\d\\d");
  private static final Pattern YEARS = Pattern.compile("(\\d{4})(?:(?:-|\\.\\.)(\\d{4}))?");
  private static final Pattern DATES =
      Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)\\.\\.(\\d{4}-\\d\\d-\\d\\d)");

  /** Whether an argument is meant as a period, even one that {@link #parse} refuses. */
  public static boolean looksLikePeriod(String text) {
    return word(text).isPresent()
        || MONTH.matcher(text).matches()
        || YEARS.matcher(text).matches()
        || DATES.matcher(text).matches();
  }

  /** Those that are given as a word, such as "all". */
  public static List<String> words() {
    return WORDS.stream().map(Period::text).toList();
  }

  private static Optional<Period> word(String text) {
    return WORDS.stream().filter(word -> word.text.equalsIgnoreCase(text)).findFirst();
  }

  public static Period parse(String text) {
    Optional<Period> word = word(text);
    if (word.isPresent()) {
      return word.get();
    }
    if (MONTH.matcher(text).matches()) {
      return month(text);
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
            + " is not a period: give 2024, 2019-2024, 2024-02, 2024-03-01..2024-09-30, this-year,"
            + " last-year, last or all");
  }

  private static Period month(String text) {
    try {
      YearMonth month =
          YearMonth.of(Integer.parseInt(text, 0, 4, 10), Integer.parseInt(text, 5, 7, 10));
      return new Period(text, new DateRange(month.atDay(1), month.atEndOfMonth()));
    } catch (DateTimeException e) {
      throw new Misuse(
          "there is no month " + text + ": write a range of years in full, as in 2019-2024");
    }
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

  /** With "this-year" or "last-year" made the year that it means on that day. */
  public Period on(LocalDate day) {
    boolean isLastYear = text.equals(LAST_YEAR.text);
    return (isLastYear || text.equals(THIS_YEAR.text))
        ? parse(Integer.toString(day.getYear() - (isLastYear ? 1 : 0)))
        : this;
  }

  /** The period's days up to today. Empty for {@link #ALL}, whose days only the data can tell. */
  public Optional<DateRange> daysUntil(LocalDate today) {
    if (isLast()) {
      LocalDate sunday = today.minusDays(today.getDayOfWeek().getValue() % 7);
      return Optional.of(new DateRange(sunday.minusWeeks(52), today));
    }
    DateRange fixed = on(today).dates;
    if (fixed == null) {
      return Optional.empty();
    }
    if (fixed.first().isAfter(today)) {
      throw new Misuse("the period " + text + " is in the future: today is " + Wording.date(today));
    }
    return fixed.until(today);
  }

  /** As it is typed, which is also fit for a file's name. */
  @Override
  public String toString() {
    return text;
  }
}
