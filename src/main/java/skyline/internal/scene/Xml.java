package skyline.internal.scene;

/** Text for the writers of SVG, HTML and 3MF. */
public final class Xml {
  private Xml() {}

  /** As it must be between tags or in double quotes. What XML cannot hold becomes a space. */
  public static String escaped(String text) {
    StringBuilder fit = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      at += Character.charCount(c);
      boolean isUnfit = c < ' ' || (c >= 0xD800 && c <= 0xDFFF) || c == 0xFFFE || c == 0xFFFF;
      fit.appendCodePoint(isUnfit ? ' ' : c);
    }
    return fit.toString()
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
