package skyline.internal.locale;

import java.math.BigDecimal;
import java.text.NumberFormat;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DecimalStyle;
import java.time.format.FormatStyle;
import java.time.format.TextStyle;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Any locale's notation, from the JDK. */
final class LocalNotation implements Notation {
  /** A date pattern's field, and what is written between it and the next. */
  private static final Pattern FIELD = Pattern.compile("(([a-zA-Z])\\2*)((?:'[^']*'|[^a-zA-Z'])*)");

  private final Locale locale;
  private final DateTimeFormatter date;
  private final DateTimeFormatter dayAndMonth;
  private final DateTimeFormatter monthAndYear;

  LocalNotation(Locale locale) {
    this.locale = locale;
    // Java 17 has no patterns for parts of a date, so they are cut from the one with a month's
    // name.
    String whole =
        DateTimeFormatterBuilder.getLocalizedDateTimePattern(
                FormatStyle.LONG, null, IsoChronology.INSTANCE, locale)
            .replace("MMMM", "MMM")
            .replaceFirst("^'[^']*'", "");
    date = formatter(without(whole, "G"));
    dayAndMonth = formatter(without(whole, "Gyu"));
    monthAndYear = formatter(without(whole, "Gd").replace("MMM", "LLL"));
  }

  private DateTimeFormatter formatter(String pattern) {
    return DateTimeFormatter.ofPattern(pattern, locale).withDecimalStyle(DecimalStyle.of(locale));
  }

  /** A field takes what follows it along. The last also takes the link before it, as " de ". */
  private static String without(String pattern, String letters) {
    StringBuilder kept = new StringBuilder();
    String link = "";
    Matcher field = FIELD.matcher(pattern);
    while (field.find()) {
      if (!letters.contains(field.group(2))) {
        kept.append(link).append(field.group(1));
        link = field.group(3);
      } else if (field.end() == pattern.length()) {
        link = link.replaceFirst("[,/ ].*", "");
      }
    }
    return kept.append(link).toString().strip();
  }

  @Override
  public String number(BigDecimal number) {
    NumberFormat format = NumberFormat.getNumberInstance(locale);
    format.setMinimumFractionDigits(number.scale());
    format.setMaximumFractionDigits(number.scale());
    return spaced(format.format(number));
  }

  @Override
  public String percent(long hundredths) {
    return spaced(
        NumberFormat.getPercentInstance(locale).format(BigDecimal.valueOf(hundredths, 2)));
  }

  /** Few fonts have the narrow space. */
  private static String spaced(String text) {
    return text.replace('\u202f', '\u00a0');
  }

  @Override
  public String year(int year) {
    NumberFormat format = NumberFormat.getIntegerInstance(locale);
    format.setGroupingUsed(false);
    return format.format(year);
  }

  @Override
  public String date(LocalDate day) {
    return date.format(day);
  }

  @Override
  public String dayAndMonth(LocalDate day) {
    return dayAndMonth.format(day);
  }

  @Override
  public String monthAndYear(LocalDate day) {
    return monthAndYear.format(day);
  }

  @Override
  public String month(Month month, TextStyle style) {
    String brief = month.getDisplayName(TextStyle.SHORT_STANDALONE, locale);
    // Chinese has "10月" in its dates, and would spell the number out here.
    return Character.isDigit(brief.charAt(0))
        ? brief
        : month.getDisplayName(style.asStandalone(), locale);
  }

  @Override
  public String weekday(DayOfWeek day, TextStyle style) {
    return day.getDisplayName(style.asStandalone(), locale);
  }
}
