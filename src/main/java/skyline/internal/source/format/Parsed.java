package skyline.internal.source.format;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Unit;
import skyline.internal.calendar.Wording;

/**
 * What a parser found.
 *
 * @param format what the content turned out to be, as in "a GraphQL reply"
 * @param name whose calendar it is, if it says
 * @param doubts what the user should be warned of
 * @param by what tells the parts of {@code counts} apart, if it has any
 * @param columns a table's columns, as options name them; empty for other content
 * @param unit what it says that it counts, if it says
 */
public record Parsed(
    String format,
    @Nullable String name,
    Tally counts,
    List<String> doubts,
    @Nullable String by,
    List<String> columns,
    @Nullable Unit unit) {
  public Parsed(String format, @Nullable String name, Tally counts, List<String> doubts) {
    this(format, name, counts, doubts, null, List.of(), null);
  }

  public Parsed withDoubt(String doubt) {
    List<String> all = new ArrayList<>(doubts);
    all.add(doubt);
    return new Parsed(format, name, counts, all, by, columns, unit);
  }

  /** For content that may state its own total. The days win, unless they are all zero. */
  Parsed withStatedTotal(@Nullable Long stated) throws Unreadable {
    if (stated == null || stated == counts.total()) {
      return this;
    }
    String mismatch =
        "its stated total is "
            + Wording.number(stated)
            + " but its days add up to "
            + Wording.number(counts.total());
    if (counts.total() == 0) {
      throw new Unreadable(mismatch);
    }
    return withDoubt(mismatch + "; the days are used");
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
