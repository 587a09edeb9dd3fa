package skyline.internal.layout;

import static skyline.internal.job.option.ModelOptions.GAP;

import java.util.List;
import skyline.internal.calendar.Wording;
import skyline.internal.job.Job;
import skyline.internal.job.option.Option;
import skyline.internal.lettering.Typeface;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;

/** Refuses a layout that cannot be built, naming the option to change. */
final class LayoutLimits {
  static final int MOST_CHARACTERS = 100;

  private static final int MOST_CELLS = 150_000;

  private static final double WIDEST_GAP_SHARE = 0.8;

  private LayoutLimits() {}

  static void checkGap(Job job, double pitchMm) {
    double most = WIDEST_GAP_SHARE * pitchMm;
    if (job.has(GAP) && job.get(GAP) > most) {
      String shown = Wording.decimal(Math.floor(100 * most) / 100);
      throw new Misuse("`gap` must be from 0 to " + shown + " mm, not " + job.get(GAP));
    }
  }

  static void checkComparison(Grid grid) {
    long cells = (long) grid.strips().size() * grid.strips().get(0).size();
    if (grid.compared() && cells > MOST_CELLS) {
      String problem =
          "the comparison would have %s columns, and the limit is %s; choose a shorter period";
      throw new Failure(problem.formatted(Wording.number(cells), Wording.number(MOST_CELLS)));
    }
  }

  static void checkText(Option<String> given, String text, Typeface typeface) {
    String option = "`" + given.apiName() + "`";
    int length = text.codePointCount(0, text.length());
    if (length > MOST_CHARACTERS) {
      throw new Misuse(option + " has " + length + " characters; the limit is " + MOST_CHARACTERS);
    }
    List<Integer> emoji = typeface.emoji(text);
    if (!emoji.isEmpty()) {
      throw new Misuse(
          option
              + " has the emoji "
              + MissingFonts.named(emoji)
              + ", which cannot be lettered; leave it out, or give a `font` with its outline");
    }
    List<Integer> lacking = typeface.lacking(text);
    if (!lacking.isEmpty()) {
      throw new Misuse(MissingFonts.advice(lacking, option));
    }
  }
}
