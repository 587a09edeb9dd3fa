package skyline.internal.job.option;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Misuse;

/**
 * One row of the table, which everything that parses or describes options reads. Only its
 * declaration, in this package, can change it.
 */
public final class Option<T> {
  private static final Pattern HYPHENATED = Pattern.compile("-(.)");

  private final ShownBy shownBy;
  private final String name;
  private final Type<T> type;
  private final String help;
  private List<T> defaults = List.of();
  private List<String> flags;
  private boolean repeatable;
  private boolean ofJob = true;

  private String idleHint = "";
  private Predicate<T> namesFile = value -> false;

  Option(ShownBy shownBy, String name, Type<T> type, String help) {
    this.shownBy = shownBy;
    this.name = name;
    this.type = type;
    this.help = help;
    flags = List.of("--" + name);
  }

  /** Leave it out where the value is chosen later, from the calendar or the format. */
  Option<T> byDefault(String text) {
    defaults = List.of(parse(text));
    return this;
  }

  /** Its values add up. Of any other option's, the last counts. */
  Option<T> repeatable() {
    repeatable = true;
    return this;
  }

  /** What to say where no file shows it, in place of which files would. */
  Option<T> whenIdle(String hint) {
    idleHint = hint;
    return this;
  }

  /** The policy is asked about each value that passes the test. */
  Option<T> namesFileIf(Predicate<T> test) {
    namesFile = test;
    return this;
  }

  Option<T> orShort(char letter) {
    flags = List.of("-" + letter, "--" + name);
    return this;
  }

  /** On the command line it stands alone, with no flag. */
  Option<T> operand() {
    flags = List.of();
    return this;
  }

  /** It steers the command, and is no part of a job. */
  Option<T> commandOnly() {
    ofJob = false;
    return this;
  }

  /** As in "week-start", which is how a job's text has it. */
  public String name() {
    return name;
  }

  /** As in "weekStart", which is how the Java API and messages have it. */
  public String apiName() {
    return HYPHENATED.matcher(name).replaceAll(next -> next.group(1).toUpperCase(Locale.ROOT));
  }

  /** The long one last; none for an operand. */
  public List<String> flags() {
    return flags;
  }

  public Type<T> type() {
    return type;
  }

  /** One line, which ends with any default. */
  public String help() {
    return defaults.isEmpty() || type.isSwitch()
        ? help
        : help + " (" + print(defaults.get(0)) + ")";
  }

  /** Its default, or nothing. */
  public List<T> defaults() {
    return defaults;
  }

  public boolean isRepeatable() {
    return repeatable;
  }

  public boolean isOfJob() {
    return ofJob;
  }

  public ShownBy shownBy() {
    return shownBy;
  }

  /** Empty where {@link #shownBy} says enough. */
  public String idleHint() {
    return idleHint;
  }

  public boolean namesFile(T value) {
    return namesFile.test(value);
  }

  /** Refuses a text that is no value, saying what would be. */
  public T parse(String text) {
    if (!UTF_8.newEncoder().canEncode(text)) {
      throw new Misuse("`" + apiName() + "` holds half of a character; give whole Unicode text");
    }
    T value = type.parser().parse(text);
    if (value == null) {
      String shown =
          text.matches("-?[\\d.]{1,20}") ? text.replaceFirst("\\.0$", "") : Wording.quoted(text);
      throw new Misuse("`" + apiName() + "` must be " + type.expected() + ", not " + shown);
    }
    return value;
  }

  public String print(T value) {
    return type.printer().apply(value);
  }

  @Override
  public String toString() {
    return name;
  }
}
