package skyline.internal.scene;

/** Text for the writers of SVG, HTML and 3MF. */
public final class Xml {
  private Xml() {}

  /** As it must be between tags or in double quotes. */
  public static String escaped(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
