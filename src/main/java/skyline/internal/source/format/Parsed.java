package skyline.internal.source.format;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;

/**
 * What a parser found.
 *
 * @param format what the content turned out to be, as in "a GraphQL reply"
 * @param name whose calendar it is, if it says
 * @param doubts what the user should be warned of
 */
public record Parsed(String format, @Nullable String name, Tally counts, List<String> doubts) {
  /** For content that may state its own total. The days win, unless they are all zero. */
  static Parsed withStatedTotal(
      String format, @Nullable String name, Tally counts, @Nullable Long stated) throws Unreadable {
    if (stated == null || stated == counts.total()) {
      return new Parsed(format, name, counts, List.of());
    }
    String mismatch =
        "its stated total is "
            + Wording.number(stated)
            + " but its days add up to "
            + Wording.number(counts.total());
    if (counts.total() == 0) {
      throw new Unreadable(mismatch);
    }
    return new Parsed(format, name, counts, List.of(mismatch + "; the days are used"));
  }

  /** Refuses content that should list every one of these days and does not. */
  public void requireEveryDay(DateRange range) throws Unreadable {
    for (LocalDate day : range.days()) {
      if (!counts.has(day)) {
        throw new Unreadable("it has no count for " + day);
      }
    }
  }
}
