package skyline.internal.lettering;

import java.util.Locale;
import java.util.StringJoiner;

/** Emoji, which have no outlines to letter. Java 17 does not know them, so they go by blocks. */
final class Emoji {
  private static final int KEYCAP = 0x20E3;
  private static final int AS_PICTURE = 0xFE0F;
  private static final int FLAG_A = 0x1F1E6;
  private static final int FLAG_Z = 0x1F1FF;

  private Emoji() {}

  /** Takes what a reader sees as one character. */
  static boolean is(String grapheme) {
    return grapheme
        .codePoints()
        .anyMatch(code -> isPicture(code) || code == KEYCAP || code == AS_PICTURE);
  }

  private static boolean isPicture(int code) {
    return (code >= 0x1F000 && code <= 0x1FAFF)
        || (code >= 0x2600 && code <= 0x27BF)
        || (code >= 0x231A && code <= 0x23FA)
        || (code >= 0x2B1B && code <= 0x2B55);
  }

  /** As in "Party popper"; a flag is its two letters. */
  static String nameOf(String grapheme) {
    StringJoiner name = new StringJoiner(" ");
    StringBuilder flag = new StringBuilder();
    for (int code : grapheme.codePoints().toArray()) {
      String words = Character.getName(code);
      if (code >= FLAG_A && code <= FLAG_Z) {
        flag.append((char) ('A' + code - FLAG_A));
      } else if (words == null) {
        name.add("U+" + Integer.toHexString(code).toUpperCase(Locale.ROOT));
      } else if (!Characters.isInvisible(code)
          && Character.getType(code) != Character.MODIFIER_SYMBOL
          && code != KEYCAP) {
        name.add(words.charAt(0) + words.substring(1).toLowerCase(Locale.ROOT));
      }
    }
    return flag + name.toString();
  }
}
