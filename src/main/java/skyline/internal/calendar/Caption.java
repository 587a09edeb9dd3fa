package skyline.internal.calendar;

import java.time.LocalDate;

/** A few words for a range of days, as a plinth shows them. */
public final class Caption {
  private Caption() {}

  /** As in "2024", "2019-2024", "Mar-Sep 2024", "12-14 Mar 2024" or "Nov 2020 - Feb 2021". */
  public static String of(DateRange range, LocalDate today) {
    LocalDate first = range.first();
    LocalDate last = range.last();
    boolean oneYear = first.getYear() == last.getYear();
    if (isWholeYears(range, today)) {
      return oneYear ? "" + last.getYear() : first.getYear() + "-" + last.getYear();
    }
    if (!oneYear) {
      return monthAndYear(first) + " - " + monthAndYear(last);
    }
    if (first.getMonth() != last.getMonth()) {
      return Wording.month(first.getMonth()) + "-" + monthAndYear(last);
    }
    if (range.length() == first.lengthOfMonth()) {
      return monthAndYear(last);
    }
    return (range.length() == 1 ? "" : first.getDayOfMonth() + "-") + Wording.date(last);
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

  public static String monthAndYear(LocalDate day) {
    return Wording.month(day.getMonth()) + " " + day.getYear();
  }
}
