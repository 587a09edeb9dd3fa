package skyline.internal.lettering;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Geometry;
import skyline.internal.geometry.Regions;

/** Reduces coloured areas, painted one over another, to the one area that counts as ink. */
final class Stencil {
  private static final double WHITE = 0.94;
  private static final double CONTRAST = 0.25;

  private Stencil() {}

  /**
   * White is paper where it overlaps a colour, as a backdrop or a cut-out does. A shape inside
   * another of contrasting colour is the opposite of that one. All else is ink.
   */
  static Geometry ofDrawing(List<Layer> layers) {
    boolean[] inked = new boolean[layers.size()];
    for (int i = 0; i < inked.length; i++) {
      Layer layer = layers.get(i);
      inked[i] = isWhite(layer) ? !overlapsColour(layer, layers) : isInk(i, layers, inked);
    }
    return painted(layers, inked);
  }

  /** What an SVG mask lets through: its bright parts. */
  static Geometry ofMask(List<Layer> layers) {
    boolean[] inked = new boolean[layers.size()];
    for (int i = 0; i < inked.length; i++) {
      inked[i] = layers.get(i).brightness() > CONTRAST;
    }
    return painted(layers, inked);
  }

  private static Geometry painted(List<Layer> layers, boolean[] inked) {
    Geometry ink = Regions.union(List.of());
    List<Geometry> run = new ArrayList<>();
    for (int i = 0; i < inked.length; i++) {
      run.add(layers.get(i).area());
      // Uniting like layers at once is far quicker than one by one.
      if (i + 1 == inked.length || inked[i + 1] != inked[i]) {
        Geometry area = Regions.union(run);
        ink = inked[i] ? Regions.union(List.of(ink, area)) : Regions.difference(ink, area);
        run.clear();
      }
    }
    return ink;
  }

  private static boolean isInk(int index, List<Layer> layers, boolean[] inked) {
    Layer layer = layers.get(index);
    for (int below = index - 1; below >= 0; below--) {
      Layer under = layers.get(below);
      if (under.area().covers(layer.area())) {
        boolean contrasts = Math.abs(under.brightness() - layer.brightness()) > CONTRAST;
        return isWhite(under) || inked[below] != contrasts;
      }
    }
    return true;
  }

  private static boolean overlapsColour(Layer white, List<Layer> layers) {
    return layers.stream()
        .anyMatch(other -> !isWhite(other) && other.area().intersects(white.area()));
  }

  private static boolean isWhite(Layer layer) {
    return layer.brightness() >= WHITE;
  }
}
