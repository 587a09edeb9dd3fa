package skyline.internal.lettering;

import java.lang.Character.UnicodeScript;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;

/** Sets text in the user's font, a run at a time: each has one direction, script and source. */
record FontGlyphs(FontFile font, Glyphs fallback) implements Glyphs {

  /** An odd {@code level} runs from right to left. */
  private record Run(String text, byte level, boolean inFont) {}

  @Override
  public boolean has(int codePoint) {
    return font.has(codePoint) || fallback.has(codePoint);
  }

  @Override
  public Line set(String text) {
    Run[] runs = runs(text).toArray(new Run[0]);
    byte[] levels = new byte[runs.length];
    for (int i = 0; i < runs.length; i++) {
      levels[i] = runs[i].level();
    }
    if (runs.length > 1) {
      Bidi.reorderVisually(levels, 0, runs, 0, runs.length);
    }
    Line line = new Line(List.of(), 0);
    for (Run run : runs) {
      line = line.followedBy(set(run));
    }
    return line;
  }

  private Line set(Run run) {
    boolean rightToLeft = run.level() % 2 == 1;
    if (run.inFont()) {
      return font.shape(run.text(), rightToLeft);
    }
    return fallback.set(
        rightToLeft ? new StringBuilder(run.text()).reverse().toString() : run.text());
  }

  private List<Run> runs(String text) {
    Bidi bidi = new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
    List<Run> runs = new ArrayList<>();
    int end = 0;
    while (end < text.length()) {
      int start = end;
      int level = bidi.getLevelAt(start);
      boolean inFont = font.has(text.codePointAt(start));
      UnicodeScript script = UnicodeScript.COMMON;
      while (end < text.length() && bidi.getLevelAt(end) == level) {
        int next = text.codePointAt(end);
        UnicodeScript own = UnicodeScript.of(next);
        script = isShared(script) ? own : script;
        if (font.has(next) != inFont || (own != script && !isShared(own))) {
          break;
        }
        end += Character.charCount(next);
      }
      runs.add(new Run(text.substring(start, end), (byte) level, inFont));
    }
    return runs;
  }

  /** Digits, punctuation and accents belong to whichever script is beside them. */
  private static boolean isShared(UnicodeScript script) {
    return script == UnicodeScript.COMMON || script == UnicodeScript.INHERITED;
  }
}
