package skyline.internal.render.svg.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import skyline.internal.scene.appearance.Rgb;

/** Gradients that walls of nearly one shading share. One for each wall would double the file. */
public final class WallGradients {
  /** Only the latest are compared, or the work would grow with the square of the walls. */
  private static final int MOST_COMPARED = 300;

  private final List<Ramp> ramps = new ArrayList<>();
  private final int tolerance;

  /**
   * The colours down a wall, at even steps from its top. They end where the wall goes out of sight.
   *
   * @param steps how many would reach its foot
   */
  public record Ramp(int steps, List<Rgb> colors) {
    Rgb at(int step) {
      return colors.get(Math.min(step, colors.size() - 1));
    }

    public Rgb mean() {
      return at((colors.size() - 1) / 2).towards(at(colors.size() / 2), 0.5);
    }
  }

  /** The tolerance is how far a channel may be off, out of 255. */
  public WallGradients(int tolerance) {
    this.tolerance = tolerance;
  }

  /** A plain colour if that will do, or else the closest gradient, or else a new one. */
  public String paint(Ramp ramp) {
    if (difference(ramp, new Ramp(ramp.steps(), List.of(ramp.mean()))) <= tolerance) {
      return flat(ramp.mean());
    }
    int closest = ramps.size();
    int least = tolerance + 1;
    for (int i = Math.max(0, ramps.size() - MOST_COMPARED); i < ramps.size(); i++) {
      int difference =
          ramps.get(i).steps() == ramp.steps() ? difference(ramp, ramps.get(i)) : least;
      if (difference < least) {
        least = difference;
        closest = i;
      }
    }
    if (closest == ramps.size()) {
      ramps.add(ramp);
    }
    return "url(#" + id(closest) + ")";
  }

  /** Short, where its error is small beside the tolerance. */
  public String flat(Rgb color) {
    return tolerance > 30 ? Markup.shortHex(color) : color.hex();
  }

  public Markup markup() {
    Markup svg = Markup.of("<defs>");
    for (int i = 0; i < ramps.size(); i++) {
      Ramp ramp = ramps.get(i);
      svg.add("<linearGradient id='{}' x2='0' y2='1'><stop stop-color='{}'/>", id(i), ramp.at(0));
      for (int step = 1; step < ramp.colors().size(); step++) {
        String offset = Markup.number((double) step / ramp.steps(), 2);
        svg.add("<stop offset='{}' stop-color='{}'/>", offset, ramp.at(step));
      }
      svg.add("</linearGradient>");
    }
    return svg.add("</defs>");
  }

  private static String id(int index) {
    return Defs.name(index).toUpperCase(Locale.ROOT);
  }

  private static int difference(Ramp wanted, Ramp offered) {
    int most = 0;
    for (int step = 0; step < wanted.colors().size(); step++) {
      int one = wanted.at(step).packed();
      int other = offered.at(step).packed();
      for (int shift = 0; shift <= 16; shift += 8) {
        most = Math.max(most, Math.abs((one >> shift & 255) - (other >> shift & 255)));
      }
    }
    return most;
  }
}
