package skyline.internal.picture.graphic;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import skyline.internal.geometry.Outline;
import skyline.internal.scene.appearance.Rgb;

/**
 * Filled outlines in a box of pixels, whose bottom left corner lies at (x, y) of a picture. All
 * places are in pixels from that corner, with y up.
 *
 * @param fills from back to front
 */
public record Graphic(int x, int y, int width, int height, List<Fill> fills) {
  /**
   * A shape in one ink.
   *
   * @param text the same shape as placed glyphs, where it is a line of text
   */
  public record Fill(Outline outline, Ink ink, double opacity, @Nullable Text text) {
    public Fill(Outline outline, Rgb color, double opacity) {
      this(outline, Ink.of(color), opacity, null);
    }

    public Rgb color() {
      return ink.color();
    }

    Fill moved(double right, double up) {
      Text movedText =
          text == null
              ? null
              : new Text(
                  text.words, text.glyphs, text.x + right, text.baseline + up, text.capHeight);
      return new Fill(outline.placed(1, right, up), ink, opacity, movedText);
    }
  }

  /**
   * A line of text that starts at (x, baseline).
   *
   * @param words may be a stranger's text
   * @param glyphs in cap heights from the start. A glyph's uses share one shape, to be defined once
   */
  public record Text(
      String words, List<Outline.Placed> glyphs, double x, double baseline, double capHeight) {}

  public Box box() {
    return new Box(x, y, x + width, y + height);
  }

  /** A box around each of its fills, where {@link #box} may have an empty corner. */
  public List<Box> inkBoxes() {
    List<Box> boxes = new ArrayList<>();
    for (Fill fill : fills) {
      Envelope ink = fill.outline().bounds();
      boxes.add(
          new Box(x + ink.getMinX(), y + ink.getMinY(), x + ink.getMaxX(), y + ink.getMaxY()));
    }
    return boxes;
  }

  public Graphic at(int left, int bottom) {
    return new Graphic(left, bottom, width, height, fills);
  }
}
