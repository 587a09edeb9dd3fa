package skyline.internal.layout;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.lettering.Typeface;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;

/** Refuses a layout that cannot be built, naming the option to change. */
final class LayoutLimits {
  static final int MOST_CHARACTERS = 100;
  static final int LEAST_WIDTH_MM = 20;

  private static final int MOST_WIDTH_MM = 2000;
  private static final int MOST_CELLS = 150_000;
  private static final int MOST_NAMED_CHARACTERS = 5;
  private static final double WIDEST_GAP_SHARE = 0.8;

  private LayoutLimits() {}

  static void checkNumbers(LayoutOptions options) {
    checkRange("`width`", options.widthMm(), LEAST_WIDTH_MM, MOST_WIDTH_MM);
    checkRange("`height`", options.heightMm(), 1, 1000);
    // With a width, the room for a gap is known only once the period is.
    checkGap(options, options.widthMm() == null ? Grids.PITCH_MM : options.widthMm());
  }

  static void checkGap(LayoutOptions options, double pitchMm) {
    checkRange("`gap`", options.gapMm(), 0, WIDEST_GAP_SHARE * pitchMm);
  }

  static void checkComparison(Grid grid) {
    long cells = (long) grid.strips().size() * grid.strips().get(0).size();
    if (grid.compared() && cells > MOST_CELLS) {
      throw new Failure(
          "the comparison would have "
              + Wording.number(cells)
              + " columns, and the limit is "
              + Wording.number(MOST_CELLS)
              + "; choose a shorter period");
    }
  }

  static void checkText(String option, @Nullable String text, Typeface typeface) {
    if (text == null) {
      return;
    }
    int length = text.codePointCount(0, text.length());
    if (length > MOST_CHARACTERS) {
      throw new Misuse(option + " has " + length + " characters; the limit is " + MOST_CHARACTERS);
    }
    List<Integer> lacking = typeface.lacking(text);
    if (!lacking.isEmpty()) {
      throw new Misuse(
          "the lettering lacks "
              + named(lacking)
              + " in "
              + option
              + "; give a TTF or OTF `font` that has every character");
    }
  }

  /** As in "'张' (U+5F20), U+000A". */
  static String named(List<Integer> codePoints) {
    List<String> names = new ArrayList<>();
    for (int codePoint :
        codePoints.subList(0, Math.min(codePoints.size(), MOST_NAMED_CHARACTERS))) {
      int digits = Math.max(4, Integer.toHexString(codePoint).length());
      String code = "U+" + HexFormat.of().toHexDigits(codePoint, digits).toUpperCase(Locale.ROOT);
      boolean unprintable = Character.isISOControl(codePoint) || Character.isWhitespace(codePoint);
      names.add(unprintable ? code : "'" + Character.toString(codePoint) + "' (" + code + ")");
    }
    int more = codePoints.size() - names.size();
    return String.join(", ", names) + (more > 0 ? " and " + more + " more" : "");
  }

  private static void checkRange(String option, @Nullable Double mm, int least, double most) {
    if (mm != null && !(mm >= least && mm <= most)) {
      BigDecimal shown = BigDecimal.valueOf(most).setScale(2, RoundingMode.DOWN);
      throw new Misuse(
          option
              + " must be from "
              + least
              + " to "
              + shown.stripTrailingZeros().toPlainString()
              + " mm, not "
              + mm);
    }
  }
}
