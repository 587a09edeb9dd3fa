package skyline.cli;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Misuse;

/** The command line, split into flags and values. Where a value is repeated, the last counts. */
final class Arguments {
  private final ParseResult parsed;

  Arguments(String... arguments) {
    try {
      parsed =
          new CommandLine(spec())
              .setExpandAtFiles(false)
              .setOverwrittenOptionsAllowed(true)
              .setInterpolateVariables(false)
              .parseArgs(arguments);
    } catch (UnmatchedArgumentException e) {
      List<String> near = e.getSuggestions();
      throw new Misuse(
          "there is no option "
              + Wording.quoted(e.getUnmatched().get(0))
              + (near.isEmpty()
                  ? "; see skyline --help"
                  : "; did you mean " + String.join(" or ", near) + "?"));
    } catch (ParameterException e) {
      throw new Misuse(e.getMessage() + "; see skyline --help");
    }
  }

  /** Built by hand: reading annotations would add to every start. */
  static CommandSpec spec() {
    System.setProperty("picocli.converters.excludes", ".*");
    CommandSpec spec = CommandSpec.create().name("skyline");
    for (Flag flag : Flag.values()) {
      OptionSpec.Builder option =
          OptionSpec.builder(flag.names.split(" ", -1)).description(flag.description);
      spec.addOption(
          (flag.label.isEmpty()
                  ? option.arity("0")
                  : option.arity("1").paramLabel(flag.label).type(String.class))
              .build());
    }
    return spec.addPositional(
        PositionalParamSpec.builder().index("*").arity("0..*").type(String[].class).build());
  }

  List<String> positionals() {
    return parsed.commandSpec().positionalParameters().get(0).originalStringValues();
  }

  boolean has(Flag flag) {
    return parsed.hasMatchedOption(flag.toString());
  }

  List<String> all(Flag flag) {
    return parsed.commandSpec().findOption(flag.toString()).originalStringValues();
  }

  @Nullable String text(Flag flag) {
    List<String> values = all(flag);
    return values.isEmpty() ? null : values.get(values.size() - 1);
  }

  double number(Flag flag, double least, double most, double usual) {
    String text = text(flag);
    double number = text == null ? usual : parse(text);
    if (!(number >= least && number <= most)) {
      throw wrong(flag, "a number from " + plain(least) + " to " + plain(most));
    }
    return number;
  }

  int count(Flag flag, int most, int usual) {
    String text = text(flag);
    double number = text == null ? usual : parse(text);
    if (!(number >= 1 && number <= most && number % 1 == 0)) {
      throw wrong(flag, "a whole number from 1 to the limit of " + Wording.number(most));
    }
    return (int) number;
  }

  /** A length, whose limits are the model's to check. */
  @Nullable Double millimetres(Flag flag) {
    String text = text(flag);
    if (text == null) {
      return null;
    }
    double length = parse(text.replaceFirst("(?i) ?mm$", ""));
    if (Double.isNaN(length)) {
      throw wrong(flag, "a length in millimetres, as in 2.5");
    }
    return length;
  }

  /** Two numbers with a comma between, each no further from 0 than its limit. */
  double[] pair(Flag flag, double firstLimit, double secondLimit) {
    String text = text(flag);
    if (text == null) {
      return new double[2];
    }
    int comma = text.indexOf(',');
    double[] pair = {
      parse(text.substring(0, Math.max(0, comma))), parse(text.substring(comma + 1))
    };
    if (!(Math.abs(pair[0]) <= firstLimit && Math.abs(pair[1]) <= secondLimit)) {
      throw wrong(
          flag,
          flag.label
              + ": two numbers, within "
              + plain(firstLimit)
              + " and "
              + plain(secondLimit)
              + " of 0");
    }
    return pair;
  }

  <E extends Enum<E>> E choice(Flag flag, E usual) {
    String text = requireNonNullElse(text(flag), usual.name());
    List<String> names = new ArrayList<>();
    for (E choice : usual.getDeclaringClass().getEnumConstants()) {
      if (choice.name().equalsIgnoreCase(text)) {
        return choice;
      }
      names.add(choice.name().toLowerCase(Locale.ROOT));
    }
    throw wrong(flag, "one of " + String.join(", ", names));
  }

  Misuse wrong(Flag flag, String expected) {
    return new Misuse(
        flag + " must be " + expected + ", not " + Wording.quoted(String.valueOf(text(flag))));
  }

  /** A number as it would be typed, to four decimals. */
  static String plain(double number) {
    return BigDecimal.valueOf(Math.round(number * 1e4), 4).stripTrailingZeros().toPlainString();
  }

  private static double parse(String text) {
    try {
      return new BigDecimal(text.strip()).doubleValue();
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }
}
