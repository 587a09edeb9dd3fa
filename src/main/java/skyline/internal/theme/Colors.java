package skyline.internal.theme;

import static skyline.internal.scene.appearance.Rgb.BLACK;
import static skyline.internal.scene.appearance.Rgb.WHITE;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.color.CssColor;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.appearance.Backdrop;
import skyline.internal.scene.appearance.Light;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.appearance.SurfaceDetail;
import skyline.internal.scene.appearance.Tint;

/** Reads colours, and restyles a theme around one. */
public final class Colors {

  /** Yellow and cyan are vivid, yet nearly as light as a white page. */
  private static final double LIGHTEST_ON_WHITE = 0.78;

  private Colors() {}

  /** An opaque CSS colour, or its hex digits without the "#"; null for anything else. */
  public static @Nullable Rgb parse(String text) {
    CssColor color = CssColor.parse(text);
    if (color == null && (text.length() == 3 || text.length() == 6)) {
      color = CssColor.parse("#" + text);
    }
    return color == null || color.alpha() < 1 ? null : new Rgb(color.rgb());
  }

  /** The theme with its columns in shades of {@code color}, and its accents in that hue. */
  public static Theme recolored(Theme theme, Rgb color) {
    Appearance appearance = theme.appearance();
    SurfaceDetail detail = appearance.detail();
    Backdrop around = appearance.backdrop();
    List<Light> lights = new ArrayList<>();
    for (Light light : appearance.lighting().lights()) {
      boolean accent = light.kind() == Light.Kind.POINT && !lights.isEmpty();
      lights.add(accent ? light.withColor(color.towards(WHITE, 0.3)) : light);
    }
    return new Theme(
        new Appearance(
            appearance.name(),
            appearance.materials(),
            detail.withTrim(detail.trim().withColor(color)),
            appearance.lighting().withLights(lights),
            around.withTints(
                inHue(around.sky(), color),
                inHue(around.floor(), color),
                inHue(around.grid(), color))),
        theme.columns().withRamps(List.of(ramp(color, around.isDark()))));
  }

  /** As on the profile, quieter days lie nearer the page: darker on a dark one, else paler. */
  private static List<Rgb> ramp(Rgb color, boolean onDark) {
    Rgb page = onDark ? BLACK : WHITE;
    // A colour too near the page would leave no room for four steps.
    double room = onDark ? brightest(color) : 1 - darkest(color);
    Rgb top = color.towards(onDark ? WHITE : BLACK, Math.max(0, (0.55 - room) / (1.001 - room)));
    if (!onDark && top.lightness() > LIGHTEST_ON_WHITE) {
      top = top.towards(BLACK, 1 - LIGHTEST_ON_WHITE / top.lightness());
    }
    return List.of(top.towards(page, 0.64), top.towards(page, 0.44), top.towards(page, 0.22), top);
  }

  /** Takes the hue of {@code color}, keeping the tint's own darkest and brightest channel. */
  private static Tint inHue(Tint tint, Rgb color) {
    double low = darkest(tint.color());
    double span = brightest(tint.color()) - low;
    double chroma = Math.max(0.25, brightest(color) - darkest(color));
    int packed = 0;
    for (float channel : color.encoded()) {
      packed =
          packed << 8 | (int) Math.round(255 * (low + span * (channel - darkest(color)) / chroma));
    }
    return tint.withColor(new Rgb(packed));
  }

  private static double brightest(Rgb color) {
    float[] rgb = color.encoded();
    return Math.max(rgb[0], Math.max(rgb[1], rgb[2]));
  }

  private static double darkest(Rgb color) {
    float[] rgb = color.encoded();
    return Math.min(rgb[0], Math.min(rgb[1], rgb[2]));
  }
}
