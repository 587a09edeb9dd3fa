package skyline.internal.scene;

import java.util.List;
import skyline.internal.calendar.Amount;
import skyline.internal.scene.appearance.Rgb;

/**
 * What the columns' colours mean. A calendar with no parts has no entries.
 *
 * @param key what tells the entries apart, as in "language"
 * @param entries largest first, with the remainder last
 */
public record Legend(String key, List<Item> entries) {
  public static final Legend NONE = new Legend("", List.of());

  /**
   * One part. Its name is a stranger's text, and that of its segments' material.
   *
   * @param share of the calendar's total, from 0 to 1
   */
  public record Item(String name, Amount total, double share, Rgb color) {}
}
