package skyline.internal.viewer;

import static org.joml.Math.clamp;

import java.util.Arrays;
import java.util.Locale;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.appearance.Light;
import skyline.internal.scene.appearance.Lighting;
import skyline.internal.theme.Theme;
import skyline.internal.theme.ThemeOverrides;
import skyline.internal.theme.Themes;

/** The theme and the lights, as the user changes them. */
final class ThemeSelection {
  private final ViewerOptions options;
  private int index;
  private Theme theme;
  private ThemeOverrides style;
  private Scene scene;

  ThemeSelection(ViewerOptions options) {
    this.options = options;
    style = options.style();
    load();
  }

  private void load() {
    theme = Themes.load(themeArgument());
    scene = options.scenes().apply(style.applyTo(theme));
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
    return options.themes().get(index);
  }

  void nextTheme() {
    index = (index + 1) % options.themes().size();
    load();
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
    double turn = (style.lightTurnDegrees() + aroundDegrees) % 360;
    restyle(style.withLights(style.lights(), turn, clamp(-1.2, 2, style.lightLift() + up)));
  }

  /** Puts away a lamp that was shown only because it moved, and says whether there was one. */
  boolean restLight() {
    Lighting lighting = appearance().lighting();
    ThemeOverrides start = options.style();
    ThemeOverrides unmoved =
        style.withLights(style.lights(), start.lightTurnDegrees(), start.lightLift());
    boolean asked = unmoved.applyTo(theme).appearance().lighting().key().shown();
    if (asked || !lighting.key().shown()) {
      return false;
    }
    scene = scene.with(appearance().with(lighting.withKey(lighting.key().withLamp(false))));
    return true;
  }

  void resetLights() {
    restyle(options.style());
  }

  private void restyle(ThemeOverrides other) {
    style = other;
    Theme styled = style.applyTo(theme);
    scene = scene.with(styled.forPictureOf(scene.annotations().calendar()).appearance());
  }
}
