package skyline.internal.lettering;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Text rewritten in the characters that a source of glyphs has.
 *
 * @param lacking the code points that had to give way to a stand-in, each once
 * @param emoji those that were left out, or named because nothing else remained
 */
record Characters(String text, List<Integer> lacking, List<Integer> emoji) {
  private static final String STAND_IN = "□";
  private static final int FIRST_ACCENT = 0x300;

  /** {@code installed} is asked only about what {@code own} lacks in every form. */
  static Characters of(String given, IntPredicate own, IntPredicate installed) {
    // Unicode's tables are slow to load, and most text needs none of them.
    if (isPlain(given, own)) {
      return new Characters(given, List.of(), List.of());
    }
    StringBuilder text = new StringBuilder();
    List<Integer> lacking = new ArrayList<>();
    List<String> emoji = new ArrayList<>();
    // A grapheme is what a reader takes for one character: a family emoji is one.
    Matcher graphemes =
        Pattern.compile("\\X").matcher(Normalizer.normalize(given, Normalizer.Form.NFC));
    while (graphemes.find()) {
      String grapheme = graphemes.group();
      // Wide, mathematical and other styled letters have plain equivalents.
      String plain = Normalizer.normalize(grapheme, Normalizer.Form.NFKC);
      String mine =
          missing(grapheme, own).isEmpty() || isWidePunctuation(grapheme, installed)
              ? grapheme
              : plain;
      if (missing(mine, own).isEmpty()) {
        mine.codePoints()
            .filter(code -> own.test(code) || isForShaping(code))
            .forEach(text::appendCodePoint);
      } else if (Emoji.is(grapheme)) {
        emoji.add(grapheme);
      } else if (missing(grapheme, own.or(installed)).isEmpty()) {
        text.append(grapheme);
      } else {
        text.append(Character.isISOControl(grapheme.charAt(0)) ? " " : STAND_IN);
        lacking.addAll(missing(grapheme, own.or(installed)));
      }
    }
    return new Characters(
        emoji.isEmpty() ? text.toString() : closedUp(text.toString(), emoji),
        lacking.stream().distinct().toList(),
        emoji.stream().map(one -> one.codePointAt(0)).distinct().toList());
  }

  private static String closedUp(String rest, List<String> emoji) {
    return rest.codePoints().allMatch(code -> isInvisible(code) || Character.isSpaceChar(code))
        ? emoji.stream().map(Emoji::nameOf).collect(joining(" "))
        : rest.replaceAll(" {2,}", " ").strip();
  }

  /** East Asian text has it for its spacing. */
  private static boolean isWidePunctuation(String grapheme, IntPredicate installed) {
    int code = grapheme.codePointAt(0);
    return code >= '！' && code <= '？' && !Character.isDigit(code) && installed.test(code);
  }

  static boolean isAccent(int codePoint) {
    return codePoint >= FIRST_ACCENT && Character.getType(codePoint) == Character.NON_SPACING_MARK;
  }

  private static boolean isPlain(String text, IntPredicate has) {
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      boolean composed = character < FIRST_ACCENT || (character >= '‐' && character <= '…');
      if (!composed || !canSet(character, has)) {
        return false;
      }
    }
    return true;
  }

  private static List<Integer> missing(String text, IntPredicate has) {
    return text.codePoints()
        .filter(code -> !isInvisible(code) && !canSet(code, has))
        .boxed()
        .toList();
  }

  private static boolean canSet(int codePoint, IntPredicate has) {
    return !Character.isISOControl(codePoint) && has.test(codePoint);
  }

  /** The joiners and the marks of direction. */
  private static boolean isForShaping(int codePoint) {
    return codePoint >= 0x200C && codePoint <= 0x200F;
  }

  /** Joiners, direction marks, soft hyphens and variation selectors. */
  static boolean isInvisible(int codePoint) {
    return Character.getType(codePoint) == Character.FORMAT
        || (codePoint >= 0xFE00 && codePoint <= 0xFE0F)
        || (codePoint >= 0xE0100 && codePoint <= 0xE01EF);
  }
}
