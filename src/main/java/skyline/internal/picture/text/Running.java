package skyline.internal.picture.text;

import java.util.List;
import skyline.internal.calendar.Amount;
import skyline.internal.scene.Annotations;
import skyline.internal.scene.Legend;
import skyline.internal.scene.Scene;

/**
 * What a time-lapse has counted so far.
 *
 * @param caption the date that it has reached, or the period once it is whole
 * @param parts the amount of each of the legend's entries
 */
public record Running(String caption, Amount total, List<Amount> parts, boolean isWhole) {
  public static Running whole(Scene scene) {
    Annotations about = scene.annotations();
    List<Amount> parts = scene.legend().entries().stream().map(Legend.Item::total).toList();
    return new Running(about.caption(), about.stats().total(), parts, true);
  }
}
