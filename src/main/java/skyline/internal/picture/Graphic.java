package skyline.internal.picture;

import java.util.List;
import skyline.internal.geometry.Outline;
import skyline.internal.scene.Rgb;

/** Filled outlines in a box of pixels, whose bottom left corner lies at (x, y) of a picture. */
public record Graphic(int x, int y, int width, int height, List<Fill> fills) {
  /** A shape in pixels from the box's bottom left corner. */
  public record Fill(Outline outline, Rgb color, double opacity) {}

  public Graphic at(int left, int bottom) {
    return new Graphic(left, bottom, width, height, fills);
  }
}
