package skyline.internal.layout;

import static java.util.Objects.requireNonNullElse;
import static skyline.internal.job.option.ModelOptions.BACK;
import static skyline.internal.job.option.ModelOptions.CAPTION;
import static skyline.internal.job.option.ModelOptions.LABEL;

import java.util.function.UnaryOperator;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Wording;
import skyline.internal.job.Job;
import skyline.internal.lettering.Typeface;

/** What one city's slopes say. */
record Texts(String label, String caption, String back) {
  static final String NAME = "{name}";

  /** A unit that cannot be lettered is left out, since the total says enough. */
  static Texts of(Job job, Calendar calendar, String name, String caption, Typeface typeface) {
    boolean unitLetters = typeface.lacking(calendar.unit().words()).isEmpty();
    Amount total = calendar.total();
    Calendar earlier = calendar.details().earlier();
    String period = earlier == null ? caption : caption + " vs " + earlier.caption();
    String counted = unitLetters ? calendar.unit().totalled(total) : Wording.total(total);

    return new Texts(
        requireNonNullElse(job.find(LABEL), shortened(name)),
        requireNonNullElse(job.find(CAPTION), shortened(calendar.withScope(period))),
        requireNonNullElse(job.find(BACK), shortened(counted)));
  }

  boolean hasPlaceForName() {
    return (label + caption + back).contains(NAME);
  }

  /** With a part's name in place of {name}, as in "Thank you, {name}". */
  Texts naming(String part) {
    UnaryOperator<String> named = text -> shortened(text.replace(NAME, part));
    return new Texts(named.apply(label), named.apply(caption), named.apply(back));
  }

  /** Somebody else's text, cut to the length that the user's own may have. */
  static String shortened(String text) {
    int length = Math.min(text.codePointCount(0, text.length()), LayoutLimits.MOST_CHARACTERS);
    return text.substring(0, text.offsetByCodePoints(0, length));
  }

  /** The label and the caption on one line, without the characters that XML cannot hold. */
  String title() {
    StringBuilder kept = new StringBuilder();
    for (int c : (label + " " + caption).codePoints().toArray()) {
      boolean unfit = Character.isISOControl(c) || c == 0xFFFE || c == 0xFFFF;
      kept.appendCodePoint(unfit || Character.isWhitespace(c) ? ' ' : c);
    }
    String title = Wording.oneLine(kept.toString(), kept.length()).strip();
    return title.isEmpty() ? "Skyline" : title;
  }
}
