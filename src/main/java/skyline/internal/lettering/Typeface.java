package skyline.internal.lettering;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/** Sets text on a line. Any thread may use it. */
public final class Typeface {
  private static final char FIRST_COMBINING_MARK = 0x300;
  private static final Typeface BUILT_IN = new Typeface(new BuiltInGlyphs());

  private final Glyphs glyphs;

  private Typeface(Glyphs glyphs) {
    this.glyphs = glyphs;
  }

  /** Inter Bold: printable ASCII, Latin-1, dashes and quotation marks. */
  public static Typeface builtIn() {
    return BUILT_IN;
  }

  /** A TTF, OTF or TTC file. What it lacks, such as digits, comes from the built-in typeface. */
  public static Typeface read(Path font) {
    return new Typeface(
        new FontGlyphs(new FontFile(new LetteringFile("font", font)), new BuiltInGlyphs()));
  }

  /** The text, kerned, without the characters that the typeface lacks. */
  public synchronized Line set(String text) {
    StringBuilder kept = new StringBuilder();
    for (int codePoint : codePoints(text)) {
      if (has(codePoint)) {
        kept.appendCodePoint(codePoint);
      }
    }
    return glyphs.set(kept.toString());
  }

  /** The code points in the text that the typeface lacks, each once. */
  public synchronized List<Integer> lacking(String text) {
    List<Integer> lacking = new ArrayList<>();
    for (int codePoint : codePoints(text)) {
      if (!has(codePoint) && !lacking.contains(codePoint)) {
        lacking.add(codePoint);
      }
    }
    return lacking;
  }

  private boolean has(int codePoint) {
    return !Character.isISOControl(codePoint) && glyphs.has(codePoint);
  }

  private static int[] codePoints(String text) {
    String composed = composed(text);
    int[] codePoints = new int[composed.codePointCount(0, composed.length())];
    for (int i = 0, at = 0; i < codePoints.length; i++) {
      codePoints[i] = composed.codePointAt(at);
      at += Character.charCount(codePoints[i]);
    }
    return codePoints;
  }

  /** Joins accents to their letters, as macOS's file names need. The tables are slow to load. */
  private static String composed(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= FIRST_COMBINING_MARK) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
      }
    }
    return text;
  }
}
