package skyline.internal.scene;

import java.util.List;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Fact;
import skyline.internal.calendar.Statistics;
import skyline.internal.calendar.Unit;
import skyline.internal.lettering.Typeface;
import skyline.internal.scene.appearance.Rgb;

/**
 * What a picture can say about its city.
 *
 * @param name whose it is, as the user wants it shown; may be empty
 * @param caption the period, likewise
 * @param range the whole period, of which the city may leave out idle years
 * @param facts what to say besides the total, the most telling first
 * @param compared whether the city's strips are parts to compare
 * @param accent a colour of the columns, for a word that should stand out
 * @param typeface the plinth's, for words whose characters the built-in one lacks
 */
public record Annotations(
    String name,
    String caption,
    DateRange range,
    Unit unit,
    Statistics stats,
    List<Fact> facts,
    boolean compared,
    Rgb accent,
    Typeface typeface) {
  public static Annotations of(
      Calendar calendar,
      String name,
      String caption,
      boolean compared,
      Rgb accent,
      Typeface typeface) {
    Statistics stats = Statistics.of(calendar);
    List<Fact> facts = Fact.of(calendar, stats);
    return new Annotations(
        name, caption, calendar.range(), calendar.unit(), stats, facts, compared, accent, typeface);
  }
}
