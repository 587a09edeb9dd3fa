package skyline.text;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import skyline.mesh.Outline;
import skyline.mesh.Regions;

/**
 * Reduces coloured shapes, painted one over another, to ink and paper. White is paper, unless all
 * is white. A shape inside another of contrasting colour is the opposite of that one.
 */
final class Stencil {
  private static final double WHITE = 0.94;
  private static final double CONTRAST = 0.25;

  private record Layer(Geometry area, double brightness) {}

  private final List<Layer> layers = new ArrayList<>();
  private boolean allWhite = true;

  void paint(Geometry area, double brightness) {
    if (!area.isEmpty()) {
      layers.add(new Layer(area, brightness));
      allWhite &= brightness >= WHITE;
    }
  }

  Outline outline() {
    boolean[] inked = new boolean[layers.size()];
    for (int i = 0; i < inked.length; i++) {
      inked[i] = isInk(i, inked);
    }
    Geometry ink = new GeometryFactory().createPolygon();
    List<Geometry> run = new ArrayList<>();
    for (int i = 0; i < inked.length; i++) {
      run.add(layers.get(i).area());
      // Uniting like layers at once is far quicker than one by one.
      if (i + 1 == inked.length || inked[i + 1] != inked[i]) {
        int operation = inked[i] ? OverlayNG.UNION : OverlayNG.DIFFERENCE;
        ink = OverlayNGRobust.overlay(ink, OverlayNGRobust.union(run), operation);
        run.clear();
      }
    }
    return Regions.outline(ink);
  }

  private boolean isInk(int index, boolean[] inked) {
    Layer layer = layers.get(index);
    if (layer.brightness() >= WHITE) {
      return allWhite;
    }
    for (int below = index - 1; below >= 0; below--) {
      Layer under = layers.get(below);
      if (under.area().covers(layer.area())) {
        boolean contrasts = Math.abs(under.brightness() - layer.brightness()) > CONTRAST;
        return under.brightness() >= WHITE || inked[below] != contrasts;
      }
    }
    return true;
  }
}
