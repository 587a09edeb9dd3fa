package skyline.internal.layout;

import java.util.List;
import skyline.internal.lettering.Typeface;

/**
 * Fits a name on one or two lines.
 *
 * @param width of a line, in heights of a capital
 */
record LineBreaks(Typeface typeface, double width) {
  private static final String BREAK_AFTER = " /-_.@";

  /**
   * A name too long for two lines loses its middle, since names that are alike differ at an end.
   */
  List<String> of(String name) {
    int end = name.length();
    while (!fits(name.substring(0, end))) {
      end = name.offsetByCodePoints(end, -1);
    }
    if (end == name.length()) {
      return List.of(name);
    }
    for (int at = end; at > 0 && fits(name.substring(at)); at--) {
      if (BREAK_AFTER.indexOf(name.charAt(at - 1)) >= 0) {
        end = at;
        break;
      }
    }
    String rest = name.substring(end).strip();
    for (int from = end; !fits(rest); ) {
      from = name.offsetByCodePoints(from, 1);
      rest = "…" + name.substring(from);
    }
    return List.of(name.substring(0, end).strip(), rest);
  }

  private boolean fits(String text) {
    return typeface.set(text.strip()).width() <= width;
  }
}
