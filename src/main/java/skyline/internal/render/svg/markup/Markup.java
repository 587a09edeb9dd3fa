package skyline.internal.render.svg.markup;

import java.math.BigDecimal;
import skyline.internal.scene.Xml;
import skyline.internal.scene.appearance.Rgb;

/** XML in ASCII, so that its length is its size in bytes. */
public final class Markup {
  private final StringBuilder text = new StringBuilder();

  public static Markup of(String template, Object... values) {
    return new Markup().add(template, values);
  }

  /**
   * Fills each {} with a value: a number, a colour, a path or more markup, never a stranger's text.
   * The template's single quotes are written as double ones.
   */
  public Markup add(String template, Object... values) {
    String quoted = template.replace('\'', '"');
    int from = 0;
    for (Object value : values) {
      int hole = quoted.indexOf("{}", from);
      text.append(quoted, from, hole);
      if (value instanceof Double real) {
        text.append(number(real, Math.abs(real) < 2 ? 3 : Math.abs(real) < 100 ? 1 : 0));
      } else {
        text.append(value instanceof Rgb color ? color.hex() : value);
      }
      from = hole + 2;
    }
    text.append(quoted, from, quoted.length());
    return this;
  }

  public Markup add(Markup more) {
    text.append(more.text);
    return this;
  }

  /** A path with the attributes of a template, unless it is empty. */
  public Markup path(PathData data, String attributes, Object... values) {
    return data.isEmpty() ? this : add("<path ").add(attributes, values).add(" d='{}'/>", data);
  }

  /** Anybody's text. */
  public static Markup escaped(String words) {
    Markup markup = new Markup();
    markup.text.append(Xml.escaped(words));
    return markup;
  }

  public static String number(double value, int places) {
    long scaled = Math.round(value * Math.pow(10, places));
    String digits = BigDecimal.valueOf(scaled, places).stripTrailingZeros().toPlainString();
    return digits.startsWith("0.") ? digits.substring(1) : digits;
  }

  /** In three digits, each off by 8 at most. */
  public static String shortHex(Rgb color) {
    StringBuilder hex = new StringBuilder("#");
    for (int shift = 16; shift >= 0; shift -= 8) {
      hex.append(Character.forDigit(((color.packed() >> shift & 255) + 8) / 17, 16));
    }
    return hex.toString();
  }

  public int length() {
    return text.length();
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
