package skyline.internal.scene;

import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Statistics;
import skyline.internal.calendar.Unit;

/**
 * What a picture can say about its city.
 *
 * @param name whose it is, as the user wants it shown; may be empty
 * @param caption the period, likewise
 * @param compared whether the city's strips are parts to compare
 * @param accent a colour of the columns, for a word that should stand out
 */
public record Annotations(
    String name, String caption, Unit unit, Statistics stats, boolean compared, Rgb accent) {
  public static Annotations of(
      Calendar calendar, String name, String caption, boolean compared, Rgb accent) {
    return new Annotations(
        name, caption, calendar.unit(), Statistics.of(calendar), compared, accent);
  }
}
