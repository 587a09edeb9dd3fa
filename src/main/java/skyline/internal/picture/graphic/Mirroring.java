package skyline.internal.picture.graphic;

import java.util.List;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.util.AffineTransformation;
import skyline.internal.geometry.Outline;

/** Turns a layout round for a language that reads from the right. Letters keep their sides. */
public final class Mirroring {
  private Mirroring() {}

  /** Its contents, and its place in a picture of that width. */
  public static Graphic of(Graphic graphic, int pictureWidth) {
    int width = graphic.width();
    List<Graphic.Fill> fills = graphic.fills().stream().map(fill -> of(fill, width)).toList();
    return new Graphic(
        pictureWidth - graphic.x() - width, graphic.y(), width, graphic.height(), fills);
  }

  public static Box of(Box box, int pictureWidth) {
    return new Box(pictureWidth - box.right(), box.bottom(), pictureWidth - box.left(), box.top());
  }

  private static Graphic.Fill of(Graphic.Fill fill, int width) {
    if (fill.text() != null) {
      Envelope ink = fill.outline().bounds();
      return fill.moved(width - ink.getMaxX() - ink.getMinX(), 0);
    }
    // Reversed, so that it winds as before.
    Outline turned =
        fill.outline().transformed(new AffineTransformation(-1, 0, width, 0, 1, 0)).reversed();
    return new Graphic.Fill(turned, fill.ink(), fill.opacity(), null);
  }
}
