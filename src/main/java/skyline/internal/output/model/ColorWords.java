package skyline.internal.output.model;

import java.util.List;
import skyline.internal.scene.appearance.Rgb;

/** Names a colour roughly, as one would ask for a spool of it. */
final class ColorWords {
  /** Every 15 degrees of hue. */
  private static final List<String> HUES =
      List.of(
          ("red orange orange amber yellow green green green green green green green "
                  + "teal blue blue blue blue purple purple purple magenta pink pink red")
              .split(" "));

  private static final double LEAST_CHROMA = 0.13;

  /** Below this, a colour that is not dark is a tinted grey. */
  private static final double LEAST_CLEAR_CHROMA = 0.22;

  private ColorWords() {}

  /** As in "white", "dark grey" and "light green". */
  static String of(Rgb color) {
    float[] rgb = color.encoded();
    double most = Math.max(rgb[0], Math.max(rgb[1], rgb[2]));
    double least = Math.min(rgb[0], Math.min(rgb[1], rgb[2]));
    double lightness = color.lightness();
    String shade = lightness < 0.42 ? "dark " : lightness > 0.72 ? "light " : "";
    if (most - least < LEAST_CHROMA) {
      return lightness < 0.12 ? "black" : lightness > 0.88 ? "white" : shade + "grey";
    }
    double hue = Math.atan2(Math.sqrt(3) * (rgb[1] - rgb[2]), 2 * rgb[0] - rgb[1] - rgb[2]);
    String name = HUES.get(Math.floorMod(Math.round(Math.toDegrees(hue) / 15), HUES.size()));
    if (most - least < LEAST_CLEAR_CHROMA && shade.isEmpty()) {
      return name + "-grey";
    }
    boolean warm = List.of("orange", "amber", "yellow").contains(name);
    return !warm ? shade + name : most < 0.65 ? "brown" : name;
  }
}
