package skyline.internal.source.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import skyline.internal.calendar.Wording;
import skyline.internal.job.value.ReadAs;

/** A document that can be read in more than one way. Its message has the option for each. */
public final class TwoReadings extends Unreadable {
  private static final long serialVersionUID = 1;

  /**
   * One reading.
   *
   * @param option as the library names it
   * @param value as it is typed, with any quotes that it needs
   * @param effect as in "for 5.25"; empty where the value says it all
   */
  public record Choice(String option, String value, String effect) {
    public static Choice of(ReadAs answer, String effect) {
      return new Choice("readAs", answer.word(), effect);
    }

    /** A column or a sheet: by its name if any shell keeps that as it is, and else by number. */
    public static Choice named(String option, String name, int number, boolean isFoundByName) {
      boolean isPlain =
          Wording.quoted(name).equals('"' + name + '"')
              && !name.matches("-.*|.*[\"$`\\\\!%\ufffd].*");
      String effect = name.isEmpty() ? "" : "for " + Wording.quoted(name);
      return isFoundByName && isPlain
          ? new Choice(option, Wording.quoted(name), "")
          : new Choice(option, Integer.toString(number), effect);
    }

    @Override
    public String toString() {
      return ("`" + option + "` " + value + " " + effect).strip();
    }
  }

  /** The line is 0 where the doubt is about the whole. */
  public TwoReadings(long line, String doubt, Choice... choices) {
    this(line, ask(doubt, List.of(choices)));
  }

  /** Takes what {@link #ask} gives, for one doubt or several. */
  public TwoReadings(long line, String questions) {
    super(line, questions);
  }

  public static String ask(String doubt, List<Choice> choices) {
    return choices.stream().map(Choice::toString).collect(joining(", or ", doubt + ": give ", ""));
  }
}
