package skyline.internal.theme;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.scene.Appearance;
import skyline.internal.scene.Backdrop;
import skyline.internal.scene.Light;
import skyline.internal.scene.Rgb;
import skyline.internal.scene.SurfaceDetail;
import skyline.internal.scene.Tint;

/** Reads colours, and restyles a look around one. */
public final class Colors {
  private static final Rgb WHITE = new Rgb(0xffffff);
  private static final Rgb BLACK = new Rgb(0);

  /** Yellow and cyan are vivid, yet nearly as light as a white page. */
  private static final double LIGHTEST_ON_WHITE = 0.78;

  private Colors() {}

  /** Three or six hex digits, with or without "#"; null for anything else. */
  public static @Nullable Rgb parse(String text) {
    StringBuilder digits = new StringBuilder();
    String given = text.startsWith("#") ? text.substring(1) : text;
    for (int i = 0; i < given.length(); i++) {
      char digit = given.charAt(i);
      if (!HexFormat.isHexDigit(digit)) {
        return null;
      }
      digits.append(String.valueOf(digit).repeat(given.length() == 3 ? 2 : 1));
    }
    return digits.length() == 6 ? new Rgb(HexFormat.fromHexDigits(digits)) : null;
  }

  /** The look with its columns in shades of {@code color}, and its accents in that hue. */
  public static Theme recolored(Theme theme, Rgb color) {
    Appearance appearance = theme.appearance();
    SurfaceDetail finish = appearance.detail();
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
            new SurfaceDetail(
                finish.texture(),
                finish.grain(),
                finish.trim().withColor(color),
                finish.edges(),
                finish.paling(),
                finish.windows()),
            appearance.lighting().withLights(lights),
            new Backdrop(
                around.page(),
                around.transparent(),
                inHue(around.sky(), color),
                around.stars(),
                inHue(around.floor(), color),
                inHue(around.grid(), color),
                around.reflection(),
                around.shadow(),
                around.bloom())),
        new ColumnColors(List.of(ramp(color, around.isDark()))));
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
