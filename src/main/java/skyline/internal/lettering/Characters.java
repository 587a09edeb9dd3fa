package skyline.internal.lettering;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Text rewritten in the characters that a source of glyphs has.
 *
 * @param lacking the code points that had to give way to a stand-in, each once
 */
record Characters(String text, List<Integer> lacking) {
  private static final String STAND_IN = "□";
  private static final int FIRST_ACCENT = 0x300;

  static Characters of(String given, Glyphs glyphs) {
    // Unicode's tables are slow to load, and most text needs none of them.
    if (isPlain(given, glyphs)) {
      return new Characters(given, List.of());
    }
    StringBuilder text = new StringBuilder();
    List<Integer> lacking = new ArrayList<>();
    // A grapheme is what a reader takes for one character: a family emoji gets one stand-in.
    Matcher graphemes =
        Pattern.compile("\\X").matcher(Normalizer.normalize(given, Normalizer.Form.NFC));
    while (graphemes.find()) {
      String grapheme = graphemes.group();
      List<Integer> missing = missing(grapheme, glyphs);
      // Wide, mathematical and other styled letters have plain equivalents.
      String plain =
          missing.isEmpty() ? grapheme : Normalizer.normalize(grapheme, Normalizer.Form.NFKC);
      if (missing(plain, glyphs).isEmpty()) {
        plain.codePoints().filter(glyphs::has).forEach(text::appendCodePoint);
      } else {
        text.append(Character.isISOControl(grapheme.charAt(0)) ? " " : STAND_IN);
        lacking.addAll(missing);
      }
    }
    return new Characters(text.toString(), lacking.stream().distinct().toList());
  }

  static boolean isAccent(int codePoint) {
    return codePoint >= FIRST_ACCENT && Character.getType(codePoint) == Character.NON_SPACING_MARK;
  }

  private static boolean isPlain(String text, Glyphs glyphs) {
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      boolean composed = character < FIRST_ACCENT || (character >= '‐' && character <= '…');
      if (!composed || !canSet(character, glyphs)) {
        return false;
      }
    }
    return true;
  }

  private static List<Integer> missing(String text, Glyphs glyphs) {
    return text.codePoints()
        .filter(code -> !canSet(code, glyphs) && !isInvisible(code))
        .boxed()
        .toList();
  }

  private static boolean canSet(int codePoint, Glyphs glyphs) {
    return !Character.isISOControl(codePoint) && glyphs.has(codePoint);
  }

  /** Joiners, direction marks, soft hyphens and variation selectors. */
  private static boolean isInvisible(int codePoint) {
    return Character.getType(codePoint) == Character.FORMAT
        || (codePoint >= 0xFE00 && codePoint <= 0xFE0F)
        || (codePoint >= 0xE0100 && codePoint <= 0xE01EF);
  }
}
