package skyline.internal.source.format;

import java.io.IOException;
import java.io.Reader;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * A cursor over a page's tags. It builds no tree and cuts long texts short, so a page of any size
 * or shape takes the same little memory, and it starts several times faster than a whole parser.
 */
final class HtmlTags {
  private static final int LONGEST_TEXT = 200;
  private static final int MOST_ATTRIBUTES = 50;
  private static final int END = -1;

  private final Reader page;
  private final char[] buffer = new char[8192];
  private int position;
  private int filled;
  private int current;

  private final StringBuilder textBefore = new StringBuilder();
  private final Map<String, String> attributes = new HashMap<>();
  private String name = "";

  HtmlTags(Reader page) throws IOException {
    this.page = page;
    advance();
  }

  /** Moves to the next start or end tag. False at the end of the page. */
  boolean next() throws IOException {
    textBefore.setLength(0);
    attributes.clear();
    if (name.equals("script") || name.equals("style")) {
      skipPast("</" + name);
    }
    while (current != END) {
      if (current != '<') {
        keep(textBefore);
      } else if (advance() == '/' || Character.isLetter(current)) {
        readTag();
        return true;
      } else if (current == '!') {
        skipPast(advance() == '-' ? "-->" : ">");
      }
    }
    return false;
  }

  /** In lower case, and with its slash if it is an end tag. */
  String name() {
    return name;
  }

  /** Empty if the tag has no such attribute. */
  String attribute(String attribute) {
    return attributes.getOrDefault(attribute, "");
  }

  /** The text since the previous tag, with each run of white space as one space. */
  String textBefore() {
    return textBefore.toString();
  }

  private void readTag() throws IOException {
    name = word('>').toLowerCase(Locale.ROOT);
    while (skipSpaces() != '>' && current != END) {
      String attribute = word('=').toLowerCase(Locale.ROOT);
      String value = skipSpaces() == '=' ? value() : "";
      if (attributes.size() < MOST_ATTRIBUTES) {
        attributes.putIfAbsent(attribute, value);
      }
    }
    advance();
  }

  private String value() throws IOException {
    advance();
    int quote = skipSpaces();
    if (quote != '"' && quote != '\'') {
      return word('>');
    }
    StringBuilder value = new StringBuilder();
    advance();
    while (current != quote && current != END) {
      keep(value);
    }
    advance();
    return value.toString();
  }

  private String word(char stop) throws IOException {
    StringBuilder word = new StringBuilder();
    while (current > ' ' && current != '>' && current != stop) {
      keep(word);
    }
    return word.toString();
  }

  private void keep(StringBuilder text) throws IOException {
    int length = text.length();
    boolean isSpace = current <= ' ' || current == '\u00a0';
    if (length < LONGEST_TEXT && !(isSpace && length > 0 && text.charAt(length - 1) == ' ')) {
      text.append(isSpace ? ' ' : (char) current);
    }
    advance();
  }

  private int skipSpaces() throws IOException {
    while (current <= ' ' && current != END) {
      advance();
    }
    return current;
  }

  private void skipPast(String end) throws IOException {
    char[] recent = new char[end.length()];
    while (current != END) {
      System.arraycopy(recent, 1, recent, 0, recent.length - 1);
      recent[recent.length - 1] = (char) current;
      advance();
      if (Character.toLowerCase(recent[0]) == end.charAt(0)
          && end.equalsIgnoreCase(new String(recent))) {
        return;
      }
    }
  }

  private int advance() throws IOException {
    if (position == filled) {
      filled = Math.max(0, page.read(buffer));
      position = 0;
    }
    current = position < filled ? buffer[position++] : END;
    return current;
  }
}
