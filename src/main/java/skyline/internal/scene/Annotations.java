package skyline.internal.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Fact;
import skyline.internal.calendar.Grain;
import skyline.internal.calendar.Mark;
import skyline.internal.calendar.Phrases;
import skyline.internal.calendar.Statistics;
import skyline.internal.calendar.Unit;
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
 * @param typeface the plinth's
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
    Phrases phrases,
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
}
