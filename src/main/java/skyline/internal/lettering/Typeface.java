package skyline.internal.lettering;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Sets text on a line: in the user's font if there is one, else in Inter, and what that lacks in an
 * installed font. Any thread may use it.
 */
public final class Typeface {
  private static final BuiltInFont BOLD = new BoldFont();
  private static final BuiltInFont REGULAR = new GlyphTable("inter-regular.glyphs");

  private final @Nullable FontFile own;
  private final BuiltInFont inter;
  private final Locale locale;
  private final boolean rightToLeft;

  private Typeface(@Nullable FontFile own, BuiltInFont inter, Locale locale, boolean rightToLeft) {
    this.own = own;
    this.inter = inter;
    this.locale = locale;
    this.rightToLeft = rightToLeft;
  }

  /** Inter Bold: Latin with its extensions, Vietnamese, Greek, Cyrillic and punctuation. */
  public static Typeface builtIn() {
    return new Typeface(null, BOLD, Locale.ENGLISH, false);
  }

  /** A TTF, OTF or TTC file. What it lacks, such as digits, comes from Inter Bold. */
  public static Typeface read(Path font) {
    return new Typeface(FontFile.read(new InputFile("font", font)), BOLD, Locale.ENGLISH, false);
  }

  /** With that locale's forms of letters, and its direction for a line of mixed scripts. */
  public Typeface in(Locale other, boolean isRightToLeft) {
    return new Typeface(own, inter, other, isRightToLeft);
  }

  /**
   * For words beside the city, which are in Inter unless only the user's font has them. The regular
   * weight is too thin to print.
   */
  public Typeface forText(String text, boolean bold) {
    boolean needsOwn =
        own != null && text.codePoints().anyMatch(code -> !BOLD.has(code) && own.has(code));
    return new Typeface(needsOwn ? own : null, bold ? BOLD : REGULAR, locale, rightToLeft);
  }

  /**
   * Any text, kerned. An empty box stands in for each character that no font has, and a space for a
   * control character. Emoji are left out, or named if there is nothing else.
   */
  public Line set(String text) {
    String letters = letters(text);
    return own == null && letters.chars().allMatch(inter::has)
        ? inter.set(letters)
        : new TextRuns(own, inter, fontsFor(letters), rightToLeft).set(letters);
  }

  /** The text as {@link #set} letters it. */
  public String letters(String text) {
    return characters(text).text();
  }

  /** The code points in the text that {@link #set} gives a stand-in, each once. */
  public List<Integer> lacking(String text) {
    return characters(text).lacking();
  }

  /** Those that it leaves out as emoji. */
  public List<Integer> emoji(String text) {
    return characters(text).emoji();
  }

  private Characters characters(String text) {
    return Characters.of(
        text,
        code -> inter.has(code) || (own != null && own.has(code)),
        code -> fontsFor("").withGlyph(code) != null);
  }

  @SuppressWarnings("ReferenceEquality")
  private FontChoice fontsFor(String text) {
    return FontChoice.of(locale, text, inter == BOLD);
  }
}
