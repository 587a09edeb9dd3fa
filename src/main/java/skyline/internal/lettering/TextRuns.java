package skyline.internal.lettering;

import java.lang.Character.UnicodeScript;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sets text a run at a time: each has one direction, script and font. */
record TextRuns(
    @Nullable FontFile own, BuiltInFont inter, FontChoice installed, boolean rightToLeft) {
  private static final String MIRRORED = "()[]{}<>«»";

  /**
   * An odd {@code level} runs from right to left.
   *
   * @param font null for Inter
   */
  private record TextRun(String text, byte level, @Nullable FontFile font) {}

  /** Some font must have each character that shows. */
  Line set(String text) {
    TextRun[] runs = runs(text).toArray(new TextRun[0]);
    byte[] levels = new byte[runs.length];
    for (int i = 0; i < runs.length; i++) {
      levels[i] = runs[i].level();
    }
    if (runs.length > 1) {
      Bidi.reorderVisually(levels, 0, runs, 0, runs.length);
    }
    Line line = new Line(List.of(), 0);
    for (TextRun run : runs) {
      line = line.followedBy(set(run));
    }
    return line;
  }

  private Line set(TextRun run) {
    boolean isReversed = run.level() % 2 == 1;
    if (run.font() != null) {
      return run.font().shape(run.text(), isReversed, installed.language());
    }
    StringBuilder shown = new StringBuilder();
    for (char character : run.text().toCharArray()) {
      int pair = isReversed ? MIRRORED.indexOf(character) : -1;
      if (inter.has(character)) {
        shown.append(pair < 0 ? character : MIRRORED.charAt(pair ^ 1));
      }
    }
    return inter.set((isReversed ? shown.reverse() : shown).toString());
  }

  @SuppressWarnings("ReferenceEquality")
  private List<TextRun> runs(String text) {
    boolean startsRight = rightToLeft && Bidi.requiresBidi(text.toCharArray(), 0, text.length());
    Bidi bidi =
        new Bidi(
            text,
            startsRight ? Bidi.DIRECTION_RIGHT_TO_LEFT : Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
    List<TextRun> runs = new ArrayList<>();
    int end = 0;
    while (end < text.length()) {
      int start = end;
      int level = bidi.getLevelAt(start);
      FontFile font = fontOf(text.codePointAt(start), null);
      UnicodeScript script = UnicodeScript.COMMON;
      while (end < text.length() && bidi.getLevelAt(end) == level) {
        int next = text.codePointAt(end);
        UnicodeScript its = UnicodeScript.of(next);
        script = isShared(script) ? its : script;
        if (fontOf(next, font) != font || (its != script && !isShared(its))) {
          break;
        }
        end += Character.charCount(next);
      }
      runs.add(new TextRun(text.substring(start, end), (byte) level, font));
    }
    return runs;
  }

  /** A joiner or an accent stays with the letter before it, and so does what Inter lacks. */
  private @Nullable FontFile fontOf(int code, @Nullable FontFile before) {
    boolean isAttached = Characters.isAccent(code) || !inter.has(code);
    if (Characters.isInvisible(code) || (before != null && isAttached && before.has(code))) {
      return before;
    }
    if (own != null && own.has(code)) {
      return own;
    }
    return inter.has(code) ? null : installed.withGlyph(code);
  }

  /** Digits, punctuation and accents belong to whichever script is beside them. */
  private static boolean isShared(UnicodeScript script) {
    return script == UnicodeScript.COMMON || script == UnicodeScript.INHERITED;
  }
}
