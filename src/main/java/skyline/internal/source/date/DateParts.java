package skyline.internal.source.date;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import skyline.internal.job.value.ReadAs;
import skyline.internal.source.text.Counts;

/** A date with no time of day, split into its numbers and words. */
final class DateParts {
  /** Words that may stand in a date and say nothing, as in "the 3rd of May" or "3 de mayo". */
  private static final Set<String> FILLERS =
      Set.of(
          "st", "nd", "rd", "th", "the", "of", "at", "de", "er", "feira", "年", "月", "日", "火", "水",
          "木", "金", "土");

  private static final String SEPARATORS = " -/.,()'\u00a0\u202f\u2010\u2011\u2013";

  /** As in POSIX, 69 is 1969 and 68 is 2068. */
  private static final int CENTURY_PIVOT = 69;

  private final List<String> numbers = new ArrayList<>(3);
  private final List<String> words = new ArrayList<>(0);

  /** The punctuation that stands before each number. */
  private final List<String> marks = new ArrayList<>(3);

  private boolean hasStrayMark;
  private boolean beginsWithWord;
  private int numbersBeforeWord;

  DateParts(String text) {
    int at = 0;
    String mark = "";
    while (at < text.length()) {
      int start = at++;
      char first = text.charAt(start);
      if (Counts.isDigit(text, start)) {
        at += Counts.digitsAt(text, at);
        numbers.add(text.substring(start, at));
        marks.add(mark);
        mark = "";
      } else if (Character.isLetter(first)) {
        while (at < text.length() && Character.isLetter(text.charAt(at))) {
          at++;
        }
        addWord(text.substring(start, at).toLowerCase(Locale.ROOT));
        mark = "";
      } else {
        hasStrayMark |= SEPARATORS.indexOf(first) < 0;
        mark = Character.isSpaceChar(first) ? mark : String.valueOf(first);
      }
    }
    // "mar" is March or a Tuesday, so a foreign weekday is dropped only as a word too many.
    boolean hasWordTooMany = beginsWithWord && words.size() + numbers.size() == 4;
    if (hasWordTooMany && ForeignNames.isWeekday(words.get(0))) {
      words.remove(0);
    }
  }

  private void addWord(String word) {
    for (DayOfWeek weekday : DayOfWeek.values()) {
      if (word.length() >= 2 && weekday.name().regionMatches(true, 0, word, 0, word.length())) {
        return;
      }
    }
    if (!FILLERS.contains(word)) {
      beginsWithWord |= numbers.isEmpty();
      words.add(word);
      numbersBeforeWord = numbers.size();
    }
  }

  /** Whether the day depends on the order of day, month and year. */
  boolean needsOrder() {
    return words.isEmpty() && numbers.size() == 3 && numbers.get(0).length() <= 2;
  }

  /** Null if these parts are no date. */
  @Nullable LocalDate day(@Nullable ReadAs order) {
    if (hasStrayMark) {
      return null;
    }
    if (words.size() == 1 && numbers.size() == 2) {
      return withNamedMonth();
    }
    // A month and a count, as in "2024-03,12", are no date.
    if (!words.isEmpty() || numbers.size() != 3 || !marks.get(1).equals(marks.get(2))) {
      return null;
    }
    if (!needsOrder() || order == ReadAs.YMD) {
      return of(numbers.get(0), numbers.get(1), numbers.get(2));
    }
    int month = order == ReadAs.DMY ? 1 : 0;
    return order == null ? null : of(numbers.get(2), numbers.get(month), numbers.get(1 - month));
  }

  private @Nullable LocalDate withNamedMonth() {
    int year = numbers.get(0).length() == 4 ? 0 : 1;
    // Nor are "Mar 2024,12" and "Mar 12,24".
    if ((year == 0 && numbersBeforeWord == 0)
        || (marks.get(1).equals(",") && numbers.get(1).length() < 4)) {
      return null;
    }
    int month = monthNamed(words.get(0));
    return of(numbers.get(year), Integer.toString(month), numbers.get(1 - year));
  }

  /** 1 to 12, or 0. */
  private static int monthNamed(String word) {
    for (Month month : Month.values()) {
      if (word.length() >= 3 && month.name().regionMatches(true, 0, word, 0, word.length())) {
        return month.getValue();
      }
    }
    return ForeignNames.month(word);
  }

  /** Null if there is no such day. */
  static @Nullable LocalDate of(String year, String month, String day) {
    if ((year.length() != 2 && year.length() != 4) || month.length() > 2 || day.length() > 2) {
      return null;
    }
    int y = Integer.parseInt(year);
    if (year.length() == 2) {
      y += y < CENTURY_PIVOT ? 2000 : 1900;
    }
    int m = Integer.parseInt(month);
    int d = Integer.parseInt(day);
    boolean exists = m >= 1 && m <= 12 && d >= 1 && d <= LocalDate.of(y, m, 1).lengthOfMonth();
    return exists ? LocalDate.of(y, m, d) : null;
  }
}
