package skyline.viewer;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import skyline.scene.Light;
import skyline.scene.Look;
import skyline.theme.Style;
import skyline.theme.Themes;

/** The theme and the lights, as the user changes them. */
final class Wardrobe {
  private final List<String> themes;
  private final Style start;
  private int index;
  private Look theme;
  private Style style;
  private Look look;

  Wardrobe(List<String> themes, Style start) {
    this.themes = themes;
    this.start = start;
    style = start;
    theme = Themes.load(themes.get(0));
    look = style.applyTo(theme);
  }

  Look look() {
    return look;
  }

  Style style() {
    return style;
  }

  String themeArgument() {
    return themes.get(index);
  }

  void nextTheme() {
    index = (index + 1) % themes.size();
    theme = Themes.load(themes.get(index));
    restyle(style);
  }

  /** Goes from the theme's own lights through each kind alone, and names the choice. */
  String nextLights() {
    Light.Kind[] kinds = Light.Kind.values();
    int next = style.lights() == null ? 0 : Arrays.asList(kinds).indexOf(style.lights()) + 1;
    Light.Kind kind = next < kinds.length ? kinds[next] : null;
    restyle(style.withLights(kind, 0, 0));
    return kind == null ? "theme" : kind.name().toLowerCase(Locale.ROOT);
  }

  void moveLight(double aroundDegrees, double up) {
    restyle(
        style.withLights(
            style.lights(),
            (style.lightTurnDegrees() + aroundDegrees) % 360,
            Math.max(-1.2, Math.min(2, style.lightLift() + up))));
  }

  void resetLights() {
    restyle(start);
  }

  private void restyle(Style other) {
    style = other;
    look = style.applyTo(theme);
  }
}
