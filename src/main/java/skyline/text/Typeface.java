package skyline.text;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import skyline.mesh.Outline;

/** Sets text on a line, left to right. Each glyph is loaded when it is first used. */
public final class Typeface {
  private static final char FIRST_COMBINING_MARK = 0x300;
  private static final Typeface BUILT_IN = new Typeface(List.of(new BuiltInGlyphs()));

  private final List<Glyphs> sources;
  private final Map<Integer, Line> loaded = new HashMap<>();

  private Typeface(List<Glyphs> sources) {
    this.sources = sources;
  }

  /** Inter Bold: printable ASCII, Latin-1, dashes and quotation marks. */
  public static Typeface builtIn() {
    return BUILT_IN;
  }

  /** A TTF, OTF or TTC file. What it lacks, such as digits, comes from the built-in typeface. */
  public static Typeface read(Path font) {
    return new Typeface(List.of(FontGlyphs.read(font), BUILT_IN.sources.get(0)));
  }

  /** The text, kerned, without the characters that the typeface lacks. */
  public synchronized Line set(String text) {
    List<Outline> letters = new ArrayList<>();
    double pen = 0;
    int previous = -1;
    for (int codePoint : codePoints(text)) {
      Glyphs source = sourceOf(codePoint);
      if (source == null) {
        continue;
      }
      Line glyph = loaded.get(codePoint);
      if (glyph == null) {
        glyph = source.glyph(codePoint);
        loaded.put(codePoint, glyph);
      }
      if (previous >= 0 && source.equals(sourceOf(previous))) {
        pen += source.kerning(previous, codePoint);
      }
      letters.add(glyph.outline().placed(1, pen, 0));
      pen += glyph.width();
      previous = codePoint;
    }
    return new Line(Outline.join(letters), pen);
  }

  /** The code points in the text that the typeface lacks, each once. */
  public synchronized List<Integer> lacking(String text) {
    List<Integer> lacking = new ArrayList<>();
    for (int codePoint : codePoints(text)) {
      if (sourceOf(codePoint) == null && !lacking.contains(codePoint)) {
        lacking.add(codePoint);
      }
    }
    return lacking;
  }

  private @Nullable Glyphs sourceOf(int codePoint) {
    for (Glyphs source : sources) {
      if (!Character.isISOControl(codePoint) && source.has(codePoint)) {
        return source;
      }
    }
    return null;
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
