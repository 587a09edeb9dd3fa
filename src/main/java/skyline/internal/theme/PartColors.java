package skyline.internal.theme;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import skyline.internal.calendar.Part;
import skyline.internal.scene.appearance.Backdrop;
import skyline.internal.scene.appearance.Rgb;

/**
 * A theme's colours for named parts.
 *
 * @param named for the parts, largest first
 * @param other for the remainder
 */
public record PartColors(List<Rgb> named, Rgb other) {
  static final int MOST = 12;

  // Distances by ColorVision. Under the first, two colours are taken for one.
  private static final double LOST = 0.05;
  private static final double CLEARLY_APART = 0.085;
  private static final double ANOTHER_HUE = 0.12;
  private static final double HUE_WEIGHT = 0.5;

  // A pale colour still shows on a light page, by its shaded faces. A dark one has no such help.
  private static final double LEAST_CONTRAST_ON_DARK = 2;
  private static final double LEAST_CONTRAST_ON_LIGHT = 1.3;
  private static final double SHADE_STEP = 0.06;
  private static final int MOST_SHADE_STEPS = 12;

  /** With as many of those colours as make {@link #MOST}, the most different first. */
  PartColors filledFrom(PartColors spare) {
    List<Rgb> all = new ArrayList<>(named);
    while (all.size() < MOST) {
      all.add(firstApart(spare.named, all));
    }
    return new PartColors(List.copyOf(all), other);
  }

  /**
   * A colour for each of the parts, which are shown together before that backdrop. A part keeps its
   * own, as a language has, in a lighter or darker shade where that is lost against the page or
   * against a larger part's.
   */
  List<Rgb> of(List<Part> parts, Backdrop backdrop) {
    Map<Integer, Rgb> chosen = new TreeMap<>();
    for (int i = 0; i < parts.size(); i++) {
      Integer own = parts.get(i).color();
      if (own != null && !parts.get(i).isOther()) {
        Rgb color = offPage(new Rgb(own), backdrop);
        chosen.put(i, shadeApart(color, chosen.values(), backdrop));
      }
    }
    List<Rgb> free = named.stream().map(color -> offPage(color, backdrop)).toList();
    // A theme's order stands, unless parts' own colours or another page have upset it.
    boolean asGiven = chosen.isEmpty() && free.equals(named);
    for (int i = 0; i < parts.size(); i++) {
      if (!chosen.containsKey(i) && !parts.get(i).isOther() && i < MOST) {
        chosen.put(i, asGiven ? named.get(i % named.size()) : firstApart(free, chosen.values()));
      }
    }
    Rgb remainder = asGiven ? offPage(other, backdrop) : remainder(chosen.values(), backdrop);
    List<Rgb> colors = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      colors.add(chosen.getOrDefault(i, remainder));
    }
    return colors;
  }

  /** The nearest shade that is not lost beside those taken, or else the least lost. */
  private static Rgb shadeApart(Rgb color, Collection<Rgb> taken, Backdrop backdrop) {
    Rgb best = color;
    for (int step = 1;
        step <= MOST_SHADE_STEPS && nearest(best, taken) < (step == 1 ? LOST : CLEARLY_APART);
        step++) {
      for (Rgb end : List.of(awayFrom(backdrop), backdrop.page())) {
        Rgb shade = offPage(color.towards(end, step * SHADE_STEP), backdrop);
        best = nearest(shade, taken) > nearest(best, taken) ? shade : best;
      }
    }
    return best;
  }

  /** Some languages are grey too. */
  private Rgb remainder(Collection<Rgb> taken, Backdrop backdrop) {
    List<Rgb> shades = new ArrayList<>();
    for (double share : new double[] {0, 0.25, 0.5}) {
      shades.add(offPage(other.towards(backdrop.page(), share), backdrop));
      shades.add(offPage(other.towards(awayFrom(backdrop), share), backdrop));
    }
    return nearest(shades.get(0), taken) >= LOST ? shades.get(0) : firstApart(shades, taken);
  }

  /** The first that is clearly apart from all those taken and of another hue, or else the best. */
  private static Rgb firstApart(List<Rgb> choices, Collection<Rgb> taken) {
    Rgb best = choices.get(0);
    double bestDistance = -1;
    for (Rgb choice : choices) {
      double hue = ANOTHER_HUE;
      for (Rgb other : taken) {
        hue = Math.min(hue, ColorVision.hueDistance(choice, other));
      }
      double distance = Math.min(CLEARLY_APART, nearest(choice, taken)) + HUE_WEIGHT * hue;
      if (distance > bestDistance) {
        best = choice;
        bestDistance = distance;
      }
    }
    return best;
  }

  private static double nearest(Rgb color, Collection<Rgb> others) {
    double least = Double.POSITIVE_INFINITY;
    for (Rgb other : others) {
      least = Math.min(least, ColorVision.distance(color, other));
    }
    return least;
  }

  /** Just as much lighter or darker as it takes to show against the page. */
  private static Rgb offPage(Rgb color, Backdrop backdrop) {
    double needed = backdrop.isDark() ? LEAST_CONTRAST_ON_DARK : LEAST_CONTRAST_ON_LIGHT;
    Rgb page = backdrop.page();
    Rgb shade = color;
    for (int step = 1; step <= MOST_SHADE_STEPS && shade.contrast(page) < needed; step++) {
      shade = color.towards(awayFrom(backdrop), step * SHADE_STEP);
    }
    return shade;
  }

  private static Rgb awayFrom(Backdrop backdrop) {
    return backdrop.isDark() ? Rgb.WHITE : Rgb.BLACK;
  }
}
