package skyline.internal.lettering;

import java.nio.file.Path;
import java.util.List;

/** Sets text on a line. Any thread may use it. */
public final class Typeface {
  private static final Typeface BOLD = new Typeface(new BoldFont());
  private static final Typeface REGULAR = new Typeface(new GlyphTable("inter-regular.glyphs"));

  private final Glyphs glyphs;

  private Typeface(Glyphs glyphs) {
    this.glyphs = glyphs;
  }

  /** Inter Bold: Latin with its extensions, Vietnamese, Greek, Cyrillic and punctuation. */
  public static Typeface builtIn() {
    return BOLD;
  }

  /** Inter Regular, with the same characters as the bold. It is for pictures: too thin to print. */
  public static Typeface regular() {
    return REGULAR;
  }

  /** A TTF, OTF or TTC file. What it lacks, such as digits, comes from Inter Bold. */
  public static Typeface read(Path font) {
    return new Typeface(new FontGlyphs(new FontFile(new InputFile("font", font)), new BoldFont()));
  }

  /**
   * Any text, kerned. An empty box stands in for each character that the typeface lacks, and a
   * space for a control character.
   */
  public synchronized Line set(String text) {
    return glyphs.set(Characters.of(text, glyphs).text());
  }

  /** The code points in the text that {@link #set} gives a stand-in, each once. */
  public synchronized List<Integer> lacking(String text) {
    return Characters.of(text, glyphs).lacking();
  }
}
