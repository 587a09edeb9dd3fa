package skyline.internal.scene;

import java.time.LocalDate;
import java.util.List;

/**
 * What the city is made of.
 *
 * @param columns the columns' finish; its colour is that of an idle day's tile
 * @param ramps each holds the colours of levels 1 to 4. Several are spread evenly over the year,
 *     the first on 15 January, and blend into one another.
 */
public record Palette(
    Material plinth, Material lettering, Material columns, List<List<Rgb>> ramps) {
  private static final int FIRST_RAMP_DAY = 15;

  /** The material of a column of that level, 0 to 4, on that day. */
  public Material column(int level, LocalDate day) {
    if (level == 0) {
      return columns;
    }
    double at = (day.getDayOfYear() - FIRST_RAMP_DAY) * (double) ramps.size() / day.lengthOfYear();
    int before = (int) Math.floor(at);
    Rgb from = ramps.get(Math.floorMod(before, ramps.size())).get(level - 1);
    Rgb to = ramps.get(Math.floorMod(before + 1, ramps.size())).get(level - 1);
    return columns.withColor(from.towards(to, at - before));
  }
}
