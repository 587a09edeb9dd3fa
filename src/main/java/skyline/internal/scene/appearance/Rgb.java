package skyline.internal.scene.appearance;

import static org.joml.Math.clamp;

import java.util.HexFormat;

/** An sRGB colour, packed as 0xRRGGBB. */
public record Rgb(int packed) {
  public static final Rgb BLACK = new Rgb(0);
  public static final Rgb WHITE = new Rgb(0xffffff);

  /** WCAG's allowance for the light that a screen reflects. */
  private static final double FLARE = 0.05;

  /** From linear light, where 1 is white. */
  public static Rgb ofLinear(double red, double green, double blue) {
    return new Rgb(encode(red) << 16 | encode(green) << 8 | encode(blue));
  }

  /** As in "#39d353". */
  public String hex() {
    return "#" + HexFormat.of().toHexDigits(packed).substring(2);
  }

  /** Red, green and blue as stored, from 0 to 1. */
  public float[] encoded() {
    return new float[] {(packed >> 16) / 255f, (packed >> 8 & 255) / 255f, (packed & 255) / 255f};
  }

  /** Red, green and blue in linear light, from 0 to 1. */
  public float[] linear() {
    float[] channels = encoded();
    for (int i = 0; i < 3; i++) {
      double c = channels[i];
      channels[i] = (float) (c <= 0.04045 ? c / 12.92 : Math.pow((c + 0.055) / 1.055, 2.4));
    }
    return channels;
  }

  /** How much light it gives, from 0 to 1. */
  public double luminance() {
    float[] rgb = linear();
    return 0.2126 * rgb[0] + 0.7152 * rgb[1] + 0.0722 * rgb[2];
  }

  /** The contrast ratio of the Web Content Accessibility Guidelines, from 1 to 21. */
  public double contrast(Rgb other) {
    double ratio = (luminance() + FLARE) / (other.luminance() + FLARE);
    return Math.max(ratio, 1 / ratio);
  }

  /** How light it looks, from 0 to 1. */
  public double lightness() {
    return encode(luminance()) / 255.0;
  }

  /** Whether light ink reads better on it than dark. */
  public boolean isDark() {
    return lightness() < 0.49;
  }

  /** That share of the way to the grey that is as light. */
  public Rgb greyed(double share) {
    double grey = luminance();
    return towards(ofLinear(grey, grey, grey), share);
  }

  /** The colour that lies {@code share} of the way to {@code other}. */
  public Rgb towards(Rgb other, double share) {
    int mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      int from = packed >> shift & 255;
      mixed |= (int) Math.round(from + share * ((other.packed >> shift & 255) - from)) << shift;
    }
    return new Rgb(mixed);
  }

  private static int encode(double linear) {
    double c = clamp(0, 1, linear);
    return (int)
        Math.round(255 * (c <= 0.0031308 ? 12.92 * c : 1.055 * Math.pow(c, 1 / 2.4) - 0.055));
  }
}
