package skyline.internal.scene;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Caption;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Fact;
import skyline.internal.calendar.Grain;
import skyline.internal.calendar.Mark;
import skyline.internal.calendar.Statistics;
import skyline.internal.calendar.Unit;
import skyline.internal.calendar.Wording;
import skyline.internal.lettering.Typeface;
import skyline.internal.scene.appearance.Rgb;

/**
 * What a picture can say about its city.
 *
 * @param name whose it is, as the user wants it shown; may be empty
 * @param caption the period, likewise
 * @param calendar the whole period, of which the city may leave out idle years
 * @param facts what to say besides the total, the most telling first
 * @param chosenFacts those that the user asked for, if any were
 * @param compared whether the city's strips are parts to compare
 * @param accent a colour of the columns, for a word that should stand out
 * @param typeface the plinth's, for words whose characters the built-in one lacks
 */
public record Annotations(
    String name,
    String caption,
    Calendar calendar,
    Statistics stats,
    List<Fact> facts,
    @Nullable List<Fact.Kind> chosenFacts,
    Grain grain,
    boolean compared,
    Rgb accent,
    Typeface typeface) {

  public DateRange range() {
    return calendar.range();
  }

  public Unit unit() {
    return calendar.unit();
  }

  public List<Mark> marks() {
    return calendar.details().marks();
  }

  /** The fact that the flag on the tallest column stands for. */
  public Fact.Kind peak() {
    return grain == Grain.MONTH ? Fact.Kind.BUSIEST_MONTH : Fact.Kind.BEST_DAY;
  }

  /** As in "Tue 4 Mar 2025", "2 Mar 2025 to 8 Mar 2025" or "Mar 2025". */
  public static String titleOf(DateRange days) {
    LocalDate first = days.first();
    if (days.length() == 1) {
      return Wording.weekday(first.getDayOfWeek()) + " " + Wording.date(first);
    }
    boolean isMonth = first.getDayOfMonth() == 1 && days.length() == first.lengthOfMonth();
    return isMonth ? Caption.monthAndYear(first) : Wording.dates(days);
  }
}
