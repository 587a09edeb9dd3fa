package skyline.internal.locale;

import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.Locale;

/** How numbers and dates are written. */
public interface Notation {
  /** Plain "en" is written by hand, because the JDK's locale data is slow to load. */
  static Notation of(Locale locale) {
    return locale.equals(Locale.ENGLISH) ? EnglishNotation.INSTANCE : new LocalNotation(locale);
  }

  /** With just the decimals that it has, as in "1,396.2". */
  String number(BigDecimal number);

  /** As in "42%". */
  String percent(long hundredths);

  /** As in "2024". */
  String year(int year);

  /** As in "28 Nov 2021". */
  String date(LocalDate day);

  /** As in "28 Nov". */
  String dayAndMonth(LocalDate day);

  /** As in "Nov 2021". */
  String monthAndYear(LocalDate day);

  /** Standing alone, as in "November" or "Nov". */
  String month(Month month, TextStyle style);

  /** Standing alone, as in "Sunday" or "Sun". */
  String weekday(DayOfWeek day, TextStyle style);
}
