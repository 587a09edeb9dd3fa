package skyline.internal.theme;

import java.time.LocalDate;
import java.util.List;
import skyline.internal.calendar.Part;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.appearance.Rgb;

/**
 * The colours that a theme gives to columns.
 *
 * @param ramps each holds the colours of levels 1 to 4. Several are spread evenly over the year,
 *     the first on 15 January, and blend into one another.
 */
public record ColumnColors(List<List<Rgb>> ramps, PartColors parts) {
  private static final int FIRST_RAMP_DAY = 15;
  private static final Rgb SLATE = new Rgb(0x4f7fd0);
  private static final double SLATE_SHARE = 0.5;

  public ColumnColors withRamps(List<List<Rgb>> others) {
    return new ColumnColors(others, parts);
  }

  public boolean followsTheDate() {
    return ramps.size() > 1;
  }

  /** The colour of a level, 1 to 4, on that day. */
  public Rgb ofLevel(int level, LocalDate day) {
    double at = (day.getDayOfYear() - FIRST_RAMP_DAY) * (double) ramps.size() / day.lengthOfYear();
    int before = (int) Math.floor(at);
    Rgb from = ramps.get(Math.floorMod(before, ramps.size())).get(level - 1);
    Rgb to = ramps.get(Math.floorMod(before + 1, ramps.size())).get(level - 1);
    return from.towards(to, at - before);
  }

  /** The same for an earlier period: as light, but in a cool grey that recedes. */
  public Rgb earlier(int level, LocalDate day) {
    return ofLevel(level, day).greyed(1).towards(SLATE, SLATE_SHARE);
  }

  /** A colour for each of the parts, which are shown together in that appearance. */
  public List<Rgb> ofParts(List<Part> shown, Appearance appearance) {
    return parts.of(shown, appearance.backdrop());
  }
}
