package skyline.internal.layout;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.report.Failure;

/** Says which characters no font has, and what to install. */
final class MissingFonts {
  private static final int MOST_NAMED_CHARACTERS = 5;
  private static final String EAST_ASIAN =
      "[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}]";

  private MissingFonts() {}

  static void refuse(List<Integer> lacking, String where) {
    if (!lacking.isEmpty()) {
      throw new Failure(advice(lacking, where));
    }
  }

  static String advice(List<Integer> lacking, String where) {
    boolean isEastAsian = Character.toString(lacking.get(0)).matches(EAST_ASIAN);
    String font =
        isEastAsian
            ? "Noto Sans CJK (Debian's fonts-noto-cjk)"
            : "Noto Sans for its script (Debian's fonts-noto-core or fonts-noto-extra)";
    return ("no installed font has " + named(lacking) + " in " + where)
        + ("; install " + font + ", or give a `font` that has every character");
  }

  /** As in "'张' (U+5F20), U+000A". */
  static String named(List<Integer> codePoints) {
    List<String> names = new ArrayList<>();
    for (int codePoint :
        codePoints.subList(0, Math.min(codePoints.size(), MOST_NAMED_CHARACTERS))) {
      String code = "U+%04X".formatted(codePoint);
      boolean unprintable = Character.isISOControl(codePoint) || Character.isWhitespace(codePoint);
      names.add(unprintable ? code : "'" + Character.toString(codePoint) + "' (" + code + ")");
    }
    int more = codePoints.size() - names.size();
    return String.join(", ", names) + (more > 0 ? " and " + more + " more" : "");
  }
}
