package skyline.internal.theme;

import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import skyline.internal.calendar.Part;
import skyline.internal.scene.Appearance;
import skyline.internal.scene.Rgb;

/**
 * The colours that a theme gives to columns.
 *
 * @param ramps each holds the colours of levels 1 to 4. Several are spread evenly over the year,
 *     the first on 15 January, and blend into one another.
 */
public record ColumnColors(List<List<Rgb>> ramps) {
  private static final int FIRST_RAMP_DAY = 15;
  private static final int[] PARTS = {0x56b4e9, 0xe69f00, 0x009e73, 0xcc79a7, 0xf0e442, 0xd55e00};
  private static final Rgb OTHER = new Rgb(0x8b949e);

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

  /** A colour for each of the parts, which are shown together in that appearance. */
  public List<Rgb> ofParts(List<Part> parts, Appearance appearance) {
    List<Rgb> colors = new ArrayList<>();
    for (Part part : parts) {
      colors.add(
          part.isOther()
              ? OTHER
              : new Rgb(requireNonNullElse(part.color(), PARTS[colors.size() % PARTS.length])));
    }
    return colors;
  }
}
