package skyline.internal.calendar;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.TextStyle;
import java.util.Locale;
import skyline.internal.locale.Notation;
import skyline.internal.locale.Translation;

/** A calendar's amounts, days and parts as one locale puts them. Any thread may use it. */
public record Phrases(Locale locale, Translation words, Notation notation) {
  public static Phrases of(Locale locale) {
    Translation words =
        locale.equals(Locale.ENGLISH)
            ? Translation.english()
            : Translation.find(locale).orElseGet(Translation::english);
    return new Phrases(locale, words, Notation.of(locale));
  }

  public static Phrases english() {
    return of(Locale.ENGLISH);
  }

  /** See {@link Translation#text}. */
  public String text(String key, String... values) {
    return words.text(key, values);
  }

  public String number(long count) {
    return notation.number(BigDecimal.valueOf(count));
  }

  /** As in "38 days", or with no place for the number "active days". */
  public String counted(long count, String key) {
    return words.form(key, Long.toString(count), "number", number(count));
  }

  public String total(Amount total) {
    return notation.number(Rounding.ofTotal(total));
  }

  /** One column's, which may have more decimals. */
  public String amount(Amount count) {
    return notation.number(Rounding.ofColumn(count));
  }

  /** A share from 0 to 1. Only nothing is "0%", and only everything "100%". */
  public String percent(double share) {
    long whole = Math.round(100 * share);
    if (whole == 0 && share > 0) {
      return "<" + notation.percent(1);
    }
    return whole == 100 && share < 1 ? ">" + notation.percent(99) : notation.percent(whole);
  }

  /** The words that follow that total. The user's own are neither translated nor inflected. */
  public String noun(Unit unit, Amount total) {
    return noun(unit, Rounding.ofTotal(total));
  }

  private String noun(Unit unit, BigDecimal shown) {
    String key = "unit." + unit.words();
    return words.has(key) ? words.form(key, shown.toPlainString()) : unit.words();
  }

  /** As in "1,449 contributions" and "1,396.2 km". */
  public String total(Amount total, Unit unit) {
    return text("counted", "number", total(total), "unit", noun(unit, total));
  }

  /** As in "61 contributions" and "5.25 km". */
  public String amount(Amount count, Unit unit) {
    return text("counted", "number", amount(count), "unit", noun(unit, Rounding.ofColumn(count)));
  }

  /** The same where room is short. */
  public String briefly(Amount count, Unit unit) {
    return unit.goesWithoutSaying() ? amount(count) : amount(count, unit);
  }

  /** As in "38%", with no sign. A base of zero has no percentage, so there it is the amount. */
  public String size(Change change) {
    Amount before = change.before();
    return before.isZero() ? total(change.size()) : percent(change.size().shareOf(before));
  }

  /** As in "up 38%". */
  public String change(Change change) {
    int direction = change.direction();
    return text(
        direction == 0 ? "no-change" : direction > 0 ? "up" : "down", "change", size(change));
  }

  public String date(LocalDate day) {
    return notation.date(day);
  }

  /** As in "Tue 4 Mar 2025", "2 Mar 2025 to 8 Mar 2025" or "Mar 2025". */
  public String days(DateRange days) {
    LocalDate first = days.first();
    if (days.length() == 1) {
      return notation.weekday(first.getDayOfWeek(), TextStyle.SHORT) + " " + date(first);
    }
    return days.isMonth()
        ? notation.monthAndYear(first)
        : text("from-to", "from", date(first), "to", date(days.last()));
  }

  /** Its period in a few words. */
  public String period(Calendar calendar) {
    LocalDate today = calendar.today();
    return Caption.of(calendar.range(), today == null ? LocalDate.MAX : today, notation);
  }

  /** As a plinth's axis has a month or a weekday: "NOV". */
  public String onAxis(String name) {
    return name.replace(".", "").toUpperCase(locale);
  }

  /** What tells parts apart. Only the built-in keys are translated. */
  public String key(String key) {
    return words.has("key." + key) ? text("key." + key) : key;
  }

  /** Only the remainder and GitHub's kinds of work are translated. */
  public String part(String key, String name) {
    String word = "part." + name.replace(' ', '-');
    return name.equals(Part.OTHER) || (key.equals("kind") && words.has(word)) ? text(word) : name;
  }

  /** A period's caption, followed by whom the calendar covers, if that is less than it seems. */
  public String withScope(String caption, Calendar calendar) {
    String scope = calendar.scope();
    String key = scope.replace(' ', '-');
    return scope.isEmpty()
        ? caption
        : caption + ", " + (key.equals("public-members") ? text(key) : scope);
  }
}
