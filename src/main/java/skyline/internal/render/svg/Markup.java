package skyline.internal.render.svg;

import java.util.StringJoiner;
import org.joml.Matrix3x2d;
import skyline.internal.scene.Rgb;

/**
 * Writes elements. An attribute's value is a number, a colour or our own text, never the user's.
 */
final class Markup {
  private final StringBuilder text = new StringBuilder();

  /** An element with no content; its attributes come as a name, then a value. */
  Markup add(String tag, Object... attributes) {
    return start(tag, attributes).raw("/>");
  }

  Markup open(String tag, Object... attributes) {
    return start(tag, attributes).raw(">");
  }

  Markup close(String tag) {
    return raw("</").raw(tag).raw(">");
  }

  /** Adds nothing for an empty path. */
  Markup path(PathData data, Object... attributes) {
    return data.isEmpty() ? this : start("path", attributes).raw(" d=\"" + data + "\"/>");
  }

  Markup raw(Object markup) {
    text.append(markup);
    return this;
  }

  /** Anybody's text. What XML cannot hold becomes a space. */
  Markup escaped(String words) {
    for (int i = 0; i < words.length(); i += Character.charCount(words.codePointAt(i))) {
      int c = words.codePointAt(i);
      if (c < ' ' || (c >= 0xD800 && c <= 0xDFFF) || c == 0xFFFE || c == 0xFFFF) {
        text.append(' ');
      } else if (c > '~' || c == '<' || c == '>' || c == '&') {
        text.append("&#").append(c).append(';');
      } else {
        text.append((char) c);
      }
    }
    return this;
  }

  /** In bytes too, since all of it is ASCII. */
  int length() {
    return text.length();
  }

  @Override
  public String toString() {
    return text.toString();
  }

  /** To three places, or fewer where the number is large. */
  static String number(double value) {
    return number(value, Math.abs(value) < 1 ? 1000 : Math.abs(value) < 100 ? 10 : 1);
  }

  /** To the nearest of that many parts of one: 10, 100 or 1000. */
  static String number(double value, int parts) {
    long scaled = Math.round(Math.abs(value) * parts);
    StringBuilder digits = new StringBuilder(value < 0 && scaled > 0 ? "-" : "");
    if (scaled >= parts || scaled == 0) {
      digits.append(scaled / parts);
    }
    long rest = scaled % parts;
    digits.append(rest > 0 ? "." : "");
    for (int place = parts / 10; rest > 0; place /= 10) {
      digits.append(rest / place);
      rest %= place;
    }
    return digits.toString();
  }

  /** The transform that takes (0, 0), (1, 0) and (0, 1) to a triangle's corners. */
  static String onto(double[] triangle) {
    return matrix(frame(triangle), 10);
  }

  /** The transform that takes one triangle to another. */
  static String between(double[] from, double[] to) {
    return matrix(frame(to).mul(frame(from).invert()), 10_000);
  }

  private static Matrix3x2d frame(double[] t) {
    return new Matrix3x2d(t[2] - t[0], t[3] - t[1], t[4] - t[0], t[5] - t[1], t[0], t[1]);
  }

  private static String matrix(Matrix3x2d matrix, int parts) {
    StringJoiner joined = new StringJoiner(" ", "matrix(", ")");
    for (double value : matrix.get(new double[6])) {
      joined.add(number(value, parts));
    }
    return joined.toString();
  }

  private Markup start(String tag, Object... attributes) {
    text.append('<').append(tag);
    for (int i = 0; i < attributes.length; i += 2) {
      Object value = attributes[i + 1];
      text.append(' ').append(attributes[i]).append("=\"");
      if (value instanceof Double number) {
        text.append(number(number));
      } else {
        text.append(value instanceof Rgb color ? color.hex() : value);
      }
      text.append('"');
    }
    return this;
  }
}
