package skyline.internal.picture.graphic;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Envelope;
import skyline.internal.geometry.Outline;

/**
 * Text and shapes that are placed as one. Places are in pixels from its top left corner with y up,
 * so what is in it has a negative y. Its height ends at the lowest baseline.
 */
public final class Block {
  private final List<Graphic.Fill> fills = new ArrayList<>();
  private final double room;
  private double height;
  private double rim = 1;

  /** One whose contents may take up to that width. */
  public Block(double room) {
    this.room = room;
  }

  public double room() {
    return room;
  }

  /** Returns where the text ends. */
  public double write(Label label, double x, double baseline) {
    if (!label.words().isBlank()) {
      fills.add(label.at(x, Math.rint(baseline)));
      rim = Math.max(rim, 1 + Bitmap.haloWidth(label.capHeight()));
    }
    height = Math.max(height, -baseline);
    return x + label.width();
  }

  public void fill(Outline shape, Ink ink) {
    fill(shape, ink, 1);
  }

  public void fill(Outline shape, Ink ink, double opacity) {
    if (!shape.isEmpty()) {
      fills.add(new Graphic.Fill(shape, ink, opacity, null));
    }
  }

  public double height() {
    return height;
  }

  /** With its corner at that place in a picture, in a box that just holds its ink. */
  public Graphic at(double left, double top) {
    Envelope ink = new Envelope();
    for (Graphic.Fill fill : fills) {
      ink.expandToInclude(fill.outline().bounds());
    }
    if (ink.isNull()) {
      return new Graphic((int) left, (int) top, 0, 0, List.of());
    }
    ink.expandBy(rim);
    int x = (int) Math.floor(ink.getMinX());
    int y = (int) Math.floor(ink.getMinY());
    int across = (int) Math.ceil(ink.getMaxX()) - x;
    int up = (int) Math.ceil(ink.getMaxY()) - y;
    List<Graphic.Fill> moved = fills.stream().map(fill -> fill.moved(-x, -y)).toList();
    return new Graphic((int) Math.round(left) + x, (int) Math.round(top) + y, across, up, moved);
  }
}
