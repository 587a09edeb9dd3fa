package skyline.internal.picture.graphic;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Envelope;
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
    List<double[]> rings = new ArrayList<>();
    for (double[] ring : fill.outline().rings()) {
      // Backwards, so that it winds as before.
      double[] turned = new double[ring.length];
      for (int i = 0; i < ring.length; i += 2) {
        turned[ring.length - 2 - i] = width - ring[i];
        turned[ring.length - 1 - i] = ring[i + 1];
      }
      rings.add(turned);
    }
    return new Graphic.Fill(new Outline(rings), fill.ink(), fill.opacity(), null);
  }
}
