package skyline.internal.source.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import skyline.internal.calendar.Wording;
import skyline.internal.job.value.ReadAs;

/** A document that can be read in more than one way. Its message has the option for each. */
public final class TwoReadings extends Unreadable {
  private static final long serialVersionUID = 1;

  private final transient List<Question> questions;
  private final transient List<List<String>> sample;

  /**
   * One reading.
   *
   * @param option as the library names it
   * @param isName whether a shell needs the value in quotes
   * @param effect as in "for 5.25"; empty where the value says it all
   */
  public record Choice(String option, String value, boolean isName, String effect) {
    public Choice(String option, String value, String effect) {
      this(option, value, false, effect);
    }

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
          ? new Choice(option, name, true, "")
          : new Choice(option, Integer.toString(number), effect);
    }

    @Override
    public String toString() {
      return ("`" + option + "` " + (isName ? Wording.quoted(value) : value) + " " + effect)
          .strip();
    }
  }

  /** A doubt and its readings. With none, it is only advice. */
  public record Question(String doubt, List<Choice> choices) {
    @Override
    public String toString() {
      return choices.isEmpty()
          ? doubt
          : choices.stream().map(Choice::toString).collect(joining(", or ", doubt + ": give ", ""));
    }
  }

  /** The line is 0 where the doubt is about the whole. */
  public TwoReadings(long line, String doubt, Choice... choices) {
    this(line, doubt, List.of(choices));
  }

  public TwoReadings(long line, String doubt, List<Choice> choices) {
    this(line, List.of(new Question(doubt, choices)));
  }

  public TwoReadings(long line, List<Question> questions) {
    this(
        line,
        questions.stream().map(Question::toString).collect(joining("; and ")),
        questions,
        List.of());
  }

  private TwoReadings(
      long line, String message, List<Question> questions, List<List<String>> sample) {
    super(line, message);
    this.questions = questions;
    this.sample = sample;
  }

  /** The same questions, about a table that begins with those rows. */
  public TwoReadings about(String where, List<List<String>> rows) {
    return new TwoReadings(0, where + getMessage(), questions, rows);
  }

  public List<Question> questions() {
    return questions;
  }

  /** A few of the table's rows, from its header on, for whoever must choose. */
  public List<List<String>> sample() {
    return sample;
  }
}
