package skyline.internal.viewer;

import static org.joml.Math.clamp;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.appearance.Light;
import skyline.internal.scene.appearance.Lighting;
import skyline.internal.theme.Theme;
import skyline.internal.theme.ThemeOverrides;
import skyline.internal.theme.Themes;

/** The theme and the lights, as the user changes them. */
final class ThemeSelection {
  private final List<String> themes;
  private final ThemeOverrides start;
  private int index;
  private final Function<Theme, Scene> scenes;
  private Theme theme;
  private ThemeOverrides style;
  private Scene scene;

  ThemeSelection(List<String> themes, ThemeOverrides start, Function<Theme, Scene> scenes) {
    this.scenes = scenes;
    this.themes = themes;
    this.start = start;
    style = start;
    theme = Themes.load(themes.get(0));
    scene = scenes.apply(style.applyTo(theme));
  }

  Scene scene() {
    return scene;
  }

  Appearance appearance() {
    return scene.appearance();
  }

  ThemeOverrides style() {
    return style;
  }

  String themeArgument() {
    return themes.get(index);
  }

  void nextTheme() {
    index = (index + 1) % themes.size();
    theme = Themes.load(themes.get(index));
    scene = scenes.apply(style.applyTo(theme));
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
            clamp(-1.2, 2, style.lightLift() + up)));
  }

  /** Puts away a lamp that was shown only because it moved, and says whether there was one. */
  boolean restLight() {
    Lighting lighting = appearance().lighting();
    boolean asked =
        style
            .withLights(style.lights(), start.lightTurnDegrees(), start.lightLift())
            .applyTo(theme)
            .appearance()
            .lighting()
            .key()
            .shown();
    if (asked || !lighting.key().shown()) {
      return false;
    }
    scene = scene.with(appearance().with(lighting.withKey(lighting.key().withLamp(false))));
    return true;
  }

  void resetLights() {
    restyle(start);
  }

  private void restyle(ThemeOverrides other) {
    style = other;
    scene = scene.with(style.applyTo(theme).appearance());
  }
}
