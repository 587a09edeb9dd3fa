package skyline.internal.lettering;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.geometry.Outline;

/**
 * Text on the baseline y = 0 from x = 0 to {@code width}, with capitals 1 tall.
 *
 * @param glyphs those that have ink, from left to right. A glyph's shape is the same object at each
 *     use, so it can key a map
 */
public record Line(List<Outline.Placed> glyphs, double width) {
  /** All the glyphs in their places, where they may touch or overlap. */
  public Outline outline() {
    return Outline.join(glyphs.stream().map(Outline.Placed::outline).toList());
  }

  /** This line with another set after it. */
  Line followedBy(Line next) {
    List<Outline.Placed> both = new ArrayList<>(glyphs);
    for (Outline.Placed glyph : next.glyphs) {
      both.add(new Outline.Placed(glyph.shape(), width + glyph.x(), glyph.y()));
    }
    return new Line(both, width + next.width);
  }
}
