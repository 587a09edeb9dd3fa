package skyline.internal.theme;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.appearance.Backdrop;
import skyline.internal.scene.appearance.Light;
import skyline.internal.scene.appearance.Lighting;
import skyline.internal.scene.appearance.Rgb;

/**
 * The user's changes to a theme. Null leaves that part as the theme has it.
 *
 * @param lightTurnDegrees carries the key light around the city
 * @param lightLift raises it, in stage units
 */
public record ThemeOverrides(
    @Nullable Rgb color,
    @Nullable Rgb background,
    boolean transparent,
    Light.@Nullable Kind lights,
    double lightTurnDegrees,
    double lightLift) {
  public static final ThemeOverrides NONE = new ThemeOverrides(null, null, false, null, 0, 0);

  public Theme applyTo(Theme original) {
    Backdrop backdrop = original.appearance().backdrop();
    Backdrop paged =
        backdrop.withPage(requireNonNullElse(background, backdrop.page()), transparent);
    Theme theme = original.with(original.appearance().with(paged));
    if (color != null) {
      theme = Colors.recolored(theme, color);
    }
    Appearance appearance = theme.appearance();
    Lighting lighting = lights == null ? appearance.lighting() : appearance.lighting().only(lights);
    if (movesLight()) {
      lighting = lighting.withKey(lighting.key().moved(lightTurnDegrees, lightLift));
    }
    return theme.with(appearance.with(lighting));
  }

  public boolean movesLight() {
    return lightTurnDegrees != 0 || lightLift != 0;
  }

  public ThemeOverrides withLights(Light.@Nullable Kind kind, double turnDegrees, double lift) {
    return new ThemeOverrides(color, background, transparent, kind, turnDegrees, lift);
  }

  public ThemeOverrides opaque() {
    return new ThemeOverrides(color, background, false, lights, lightTurnDegrees, lightLift);
  }
}
