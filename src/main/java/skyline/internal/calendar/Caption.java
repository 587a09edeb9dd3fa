package skyline.internal.calendar;

import java.time.LocalDate;
import skyline.internal.locale.EnglishNotation;
import skyline.internal.locale.Notation;

/** A few words for a range of days, as a plinth shows them. */
public final class Caption {
  private Caption() {}

  /** As in "2024", "2019-2024", "Mar-Sep 2024", "12-14 Mar 2024" or "Nov 2020 - Feb 2021". */
  public static String of(DateRange range, LocalDate today) {
    return of(range, today, EnglishNotation.INSTANCE);
  }

  static String of(DateRange range, LocalDate today, Notation notation) {
    LocalDate first = range.first();
    LocalDate last = range.last();
    boolean oneYear = first.getYear() == last.getYear();
    if (isWholeYears(range, today)) {
      return (oneYear ? "" : notation.year(first.getYear()) + "-") + notation.year(last.getYear());
    }
    if (range.length() == 1 || range.isMonth()) {
      return range.length() == 1 ? notation.date(last) : notation.monthAndYear(last);
    }
    // Only in English is it known which part may be left out.
    boolean isEnglish = notation == EnglishNotation.INSTANCE;
    if (oneYear && first.getMonth() == last.getMonth()) {
      return (isEnglish ? first.getDayOfMonth() + "-" : notation.date(first) + " - ")
          + notation.date(last);
    }
    return (isEnglish && oneYear
            ? Wording.month(first.getMonth()) + "-"
            : notation.monthAndYear(first) + " - ")
        + notation.monthAndYear(last);
  }

  /** The caption for use in a file's name: "2019-2024", or else "2024-03-01..2024-09-30". */
  public static String slug(DateRange range, LocalDate today) {
    return isWholeYears(range, today) ? of(range, today) : range.first() + ".." + range.last();
  }

  /** The year so far counts as a whole one. */
  private static boolean isWholeYears(DateRange range, LocalDate today) {
    return range.first().getDayOfYear() == 1
        && (range.last().plusDays(1).getDayOfYear() == 1 || range.reaches(today));
  }
}
