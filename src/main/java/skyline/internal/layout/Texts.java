package skyline.internal.layout;

import static java.util.Objects.requireNonNullElse;
import static skyline.internal.job.option.ModelOptions.BACK;
import static skyline.internal.job.option.ModelOptions.CAPTION;
import static skyline.internal.job.option.ModelOptions.LABEL;

import java.util.function.UnaryOperator;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Phrases;
import skyline.internal.calendar.Wording;
import skyline.internal.job.Job;

/** What one city's slopes say. */
record Texts(String label, String caption, String back) {
  static final String NAME = "{name}";

  /** A unit that cannot be lettered is left out, since the total says enough. */
  static Texts of(CityBuilder builder, Calendar calendar, String name, String caption) {
    Job job = builder.job();
    Phrases phrases = builder.phrases();
    Amount total = calendar.total();
    Calendar earlier = calendar.details().earlier();
    String period =
        earlier == null
            ? caption
            : phrases.text("versus", "now", caption, "before", phrases.period(earlier));
    boolean unitLetters = builder.canLetter(calendar.unit().words());
    String counted = unitLetters ? phrases.total(total, calendar.unit()) : phrases.total(total);
    return new Texts(
        requireNonNullElse(job.find(LABEL), shortened(name)),
        requireNonNullElse(job.find(CAPTION), shortened(phrases.withScope(period, calendar))),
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

  /** The label and the caption on one line. */
  String title() {
    String title = Wording.oneLine(label + " " + caption, Integer.MAX_VALUE).strip();
    return title.isEmpty() ? "Skyline" : title;
  }
}
