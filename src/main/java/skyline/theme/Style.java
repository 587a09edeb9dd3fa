package skyline.theme;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import skyline.scene.Light;
import skyline.scene.Lighting;
import skyline.scene.Look;
import skyline.scene.Rgb;

/**
 * The user's changes to a theme. Null leaves that part as the theme has it.
 *
 * @param lightTurnDegrees carries the key light around the city
 * @param lightLift raises it, in stage units
 */
public record Style(
    @Nullable Rgb color,
    @Nullable Rgb background,
    boolean transparent,
    Light.@Nullable Kind lights,
    double lightTurnDegrees,
    double lightLift) {
  public static final Style NONE = new Style(null, null, false, null, 0, 0);

  public Look applyTo(Look theme) {
    Look look =
        theme.with(
            theme
                .backdrop()
                .withPage(requireNonNullElse(background, theme.backdrop().page()), transparent));
    if (color != null) {
      look = Colors.recolored(look, color);
    }
    Lighting lighting = lights == null ? look.lighting() : look.lighting().only(lights);
    if (movesLight()) {
      lighting = lighting.withKey(lighting.key().moved(lightTurnDegrees, lightLift));
    }
    return look.with(lighting);
  }

  public boolean movesLight() {
    return lightTurnDegrees != 0 || lightLift != 0;
  }

  public Style withLights(Light.@Nullable Kind kind, double turnDegrees, double lift) {
    return new Style(color, background, transparent, kind, turnDegrees, lift);
  }

  public Style opaque() {
    return new Style(color, background, false, lights, lightTurnDegrees, lightLift);
  }
}
