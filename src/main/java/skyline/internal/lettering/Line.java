package skyline.internal.lettering;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.geometry.Outline;

/**
 * Text on the baseline y = 0 from x = 0 to {@code width}, with capitals 1 tall.
 *
 * @param glyphs those that have ink, from left to right
 */
public record Line(List<Glyph> glyphs, double width) {
  /**
   * A glyph and where its origin lies on the line.
   *
   * @param shape the same object each time a typeface uses the glyph, so it can key a map
   */
  public record Glyph(Outline shape, double x, double y) {
    Outline outline() {
      return shape.placed(1, x, y);
    }
  }

  /** All the glyphs in their places, where they may touch or overlap. */
  public Outline outline() {
    return Outline.join(glyphs.stream().map(Glyph::outline).toList());
  }

  /** This line with another set after it. */
  Line followedBy(Line next) {
    List<Glyph> both = new ArrayList<>(glyphs);
    for (Glyph glyph : next.glyphs) {
      both.add(new Glyph(glyph.shape, width + glyph.x, glyph.y));
    }
    return new Line(both, width + next.width);
  }
}
