package skyline.internal.locale;

import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.Locale;

/** The notation of a run with no locale, and of the command's own messages. */
public enum EnglishNotation implements Notation {
  INSTANCE;

  @Override
  public String number(BigDecimal number) {
    StringBuilder digits = new StringBuilder(number.toPlainString());
    int point = digits.indexOf(".");
    for (int at = (point < 0 ? digits.length() : point) - 3;
        at > (number.signum() < 0 ? 1 : 0);
        at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  @Override
  public String percent(long hundredths) {
    return number(BigDecimal.valueOf(hundredths)) + "%";
  }

  @Override
  public String year(int year) {
    return Integer.toString(year);
  }

  @Override
  public String date(LocalDate day) {
    return dayAndMonth(day) + " " + day.getYear();
  }

  @Override
  public String dayAndMonth(LocalDate day) {
    return day.getDayOfMonth() + " " + month(day.getMonth(), TextStyle.SHORT);
  }

  @Override
  public String monthAndYear(LocalDate day) {
    return month(day.getMonth(), TextStyle.SHORT) + " " + day.getYear();
  }

  @Override
  public String month(Month month, TextStyle style) {
    return cut(month.name(), style);
  }

  @Override
  public String weekday(DayOfWeek day, TextStyle style) {
    return cut(day.name(), style);
  }

  private static String cut(String name, TextStyle style) {
    int length = style == TextStyle.FULL ? name.length() : style == TextStyle.SHORT ? 3 : 1;
    return name.charAt(0) + name.substring(1, length).toLowerCase(Locale.ROOT);
  }
}
