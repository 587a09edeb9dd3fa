package skyline.internal.output.page;

import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import skyline.internal.calendar.Wording;
import skyline.internal.scene.Xml;

/** Markup. A string gets in only as text, so no name or label can become an element. */
final class Html {
  private final StringBuilder markup = new StringBuilder();

  /** Fit for an element's content and for a quoted attribute's value. */
  static Html ofText(String text) {
    return new Html().text(text);
  }

  /** A script or a style sheet, whose code is the project's own and is not escaped. */
  static Html ofCode(String tag, String code, String... attributes) {
    Html html = new Html().open(tag, attributes);
    html.markup.append(code);
    return html.close(tag);
  }

  /** An attribute whose URL holds an SVG. In single quotes it needs hardly any escapes. */
  static Html ofSvgAttribute(String name, byte[] svg) {
    Html url = new Html();
    url.markup.append(name).append("='data:image/svg+xml,");
    for (byte b : svg) {
      if (b < ' ' || "%#&'".indexOf(b) >= 0) {
        url.markup.append('%').append(HexFormat.of().toHexDigits(b));
      } else {
        url.markup.append((char) b);
      }
    }
    url.markup.append('\'');
    return url;
  }

  /** The template with each <code>{{name}}</code> filled. What is filled in is not read again. */
  static String fill(String template, Map<String, Html> slots) {
    StringBuilder page = new StringBuilder();
    int done = 0;
    for (int at; (at = template.indexOf("{{", done)) >= 0; ) {
      page.append(template, done, at);
      done = template.indexOf("}}", at) + 2;
      String name = template.substring(at + 2, done - 2);
      page.append(Objects.requireNonNull(slots.get(name), name).markup);
    }
    return page.append(template, done, template.length()).toString();
  }

  /** The attributes are names and values in turn. */
  Html open(String tag, String... attributes) {
    markup.append('<').append(tag);
    for (int i = 0; i < attributes.length; i += 2) {
      markup.append(' ').append(attributes[i]).append("=\"");
      text(attributes[i + 1]).markup.append('"');
    }
    markup.append('>');
    return this;
  }

  Html close(String tag) {
    markup.append("</").append(tag).append('>');
    return this;
  }

  Html element(String tag, String text, String... attributes) {
    return open(tag, attributes).text(text).close(tag);
  }

  Html add(Html other) {
    markup.append(other.markup);
    return this;
  }

  @Override
  public String toString() {
    return markup.toString();
  }

  Html text(String text) {
    markup.append(Xml.escaped(Wording.oneLine(text, Integer.MAX_VALUE)));
    return this;
  }
}
