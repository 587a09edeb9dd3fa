package skyline;

import skyline.internal.calendar.Unit;
import skyline.internal.calendar.Wording;
import skyline.internal.output.Size;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.theme.Colors;

/** Checks the values that the API is given, naming the option in each refusal. */
final class Values {
  private static final int LONGEST_UNIT = 40;

  private Values() {}

  static double within(String option, double value, double least, double most) {
    if (!(value >= least && value <= most)) {
      throw UsageException.mustBe(
          option,
          "a number from " + Wording.decimal(least) + " to " + Wording.decimal(most),
          value);
    }
    return value;
  }

  static int count(String option, int value, int least, int most) {
    if (value < least || value > most) {
      throw UsageException.mustBe(
          option,
          "a whole number from " + least + " to the limit of " + Wording.number(most),
          value);
    }
    return value;
  }

  static String words(String option, String text) {
    if (text.isBlank()) {
      throw UsageException.mustBe(option, "a word or more", text);
    }
    return text.strip();
  }

  static Unit unit(String text) {
    String words = words("unit", text);
    if (!Wording.oneLine(words, LONGEST_UNIT).equals(words)) {
      throw UsageException.mustBe(
          "unit", "one line of at most " + LONGEST_UNIT + " characters", text);
    }
    return new Unit(words);
  }

  static Rgb color(String option, String text, String alternative) {
    Rgb color = Colors.parse(text);
    if (color == null) {
      throw UsageException.mustBe(option, alternative + "a colour such as 39d353 or tomato", text);
    }
    return color;
  }

  static Size size(String text) {
    Size size = Size.parse(text);
    if (size == null) {
      throw UsageException.mustBe(
          "size",
          String.join(", ", Size.names())
              + " or as in 1600x900, each side from 1 to the limit of "
              + Wording.number(Size.LONGEST_SIDE)
              + " pixels",
          text);
    }
    return size;
  }
}
