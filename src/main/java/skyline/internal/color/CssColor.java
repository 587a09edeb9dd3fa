package skyline.internal.color;

import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * An sRGB colour.
 *
 * @param rgb 0xRRGGBB
 * @param alpha from 0, clear, to 1, opaque
 */
public record CssColor(int rgb, double alpha) {
  /**
   * Reads a name, 3, 4, 6 or 8 hexadecimal digits after a #, or rgb(), rgba(), hsl() or hsla() with
   * commas or spaces, in any letter case.
   *
   * @return null for anything else
   */
  public static @Nullable CssColor parse(String given) {
    String text = given.strip().toLowerCase(Locale.ROOT);
    try {
      if (text.startsWith("#")) {
        return ofDigits(text.substring(1));
      }
      int open = text.indexOf('(');
      if (open > 0 && text.endsWith(")")) {
        String arguments = text.substring(open + 1, text.length() - 1).strip();
        return ofFunction(text.substring(0, open), arguments.split("\\s*[,/]\\s*|\\s+", -1));
      }
    } catch (NumberFormatException e) {
      return null;
    }
    String digits = ColorNames.digitsOf(text);
    return digits == null ? null : ofDigits(digits);
  }

  private static @Nullable CssColor ofDigits(String digits) {
    int length = digits.length();
    if (length != 3 && length != 4 && length != 6 && length != 8) {
      return null;
    }
    StringBuilder full = new StringBuilder();
    for (int i = 0; i < length; i++) {
      full.append(digits.substring(i, i + 1).repeat(length < 6 ? 2 : 1));
    }
    int rgba = HexFormat.fromHexDigits(full.append("ff"), 0, 8);
    return new CssColor(rgba >>> 8, (rgba & 255) / 255.0);
  }

  private static @Nullable CssColor ofFunction(String name, String[] values) {
    if (values.length != 3 && values.length != 4) {
      return null;
    }
    double alpha = values.length == 4 ? share(values[3], 1) : 1;
    return switch (name) {
      case "rgb", "rgba" ->
          of(share(values[0], 255), share(values[1], 255), share(values[2], 255), alpha);
      case "hsl", "hsla" ->
          ofHsl(turns(values[0]), share(values[1], 100), share(values[2], 100), alpha);
      default -> null;
    };
  }

  private static CssColor ofHsl(double turns, double saturation, double lightness, double alpha) {
    double swing = saturation * Math.min(lightness, 1 - lightness);
    double[] channels = new double[3];
    for (int i = 0; i < 3; i++) {
      // Red, green and blue peak a third of a turn apart, and each is full for a third.
      double fromPeak = Math.abs(Math.IEEEremainder(turns - i / 3.0, 1));
      channels[i] = lightness + swing * (2 * clamped(2 - 6 * fromPeak) - 1);
    }
    return of(channels[0], channels[1], channels[2], alpha);
  }

  private static double turns(String angle) {
    String[] units = {"deg", "grad", "rad", "turn"};
    double[] perTurn = {360, 400, 2 * Math.PI, 1};
    for (int i = 0; i < units.length; i++) {
      if (angle.endsWith(units[i])) {
        return number(angle.substring(0, angle.length() - units[i].length())) / perTurn[i];
      }
    }
    return number(angle) / 360;
  }

  /** A percentage, or a number out of {@code whole}. */
  private static double share(String text, double whole) {
    boolean percent = text.endsWith("%");
    return clamped(
        percent ? number(text.substring(0, text.length() - 1)) / 100 : number(text) / whole);
  }

  /** Stricter than parseDouble, which takes "1f" and "0x1p3". */
  private static double number(String text) {
    return text.equals("none") ? 0 : new BigDecimal(text).doubleValue();
  }

  private static double clamped(double share) {
    return org.joml.Math.clamp(0, 1, share);
  }

  private static CssColor of(double red, double green, double blue, double alpha) {
    long rgb = Math.round(255 * red) << 16 | Math.round(255 * green) << 8 | Math.round(255 * blue);
    return new CssColor((int) rgb, alpha);
  }
}
