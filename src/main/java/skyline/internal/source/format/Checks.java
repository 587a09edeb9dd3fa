package skyline.internal.source.format;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.text.Unreadable;

/** Holds a calendar to what it says of itself. */
public final class Checks {
  private Checks() {}

  /** For content that may state its own total. The days win, unless they are all zero. */
  static Activity againstTotal(Activity calendar, @Nullable Amount stated) throws Unreadable {
    Amount sum = calendar.counts().total();
    if (stated != null && !stated.equals(sum)) {
      String mismatch =
          "its stated total is " + exactly(stated) + " but its days add up to " + exactly(sum);
      if (sum.isZero()) {
        throw new Unreadable(mismatch);
      }
      return calendar.doubting(List.of(mismatch + "; the days are used"));
    }
    return calendar;
  }

  private static String exactly(Amount amount) {
    return amount.isWhole() ? Wording.total(amount) : amount.toString();
  }

  /** Refuses content that should list every one of these days and does not. */
  public static void requireEveryDay(Activity calendar, DateRange range) throws Unreadable {
    for (LocalDate day : range.days()) {
      if (!calendar.counts().has(day)) {
        throw new Unreadable("it has no count for " + day);
      }
    }
  }

  /** A calendar that lists a day twice, as overlapping years do, holds it once. */
  static void addOnce(Tally counts, LocalDate day, Amount count) throws Unreadable {
    if (counts.has(day)) {
      requireSame(day.toString(), counts.count(day), count);
    } else {
      counts.add(day, count);
    }
  }

  static void requireSame(String date, Amount first, Amount second) throws Unreadable {
    if (!first.equals(second)) {
      throw new Unreadable(date + " has two different counts; keep the right one");
    }
  }

  /** For content that lists idle days too, and so knows nothing of the days beyond its ends. */
  static Activity asStated(Activity calendar) {
    return calendar.knowing(calendar.counts().span().orElse(null));
  }
}
