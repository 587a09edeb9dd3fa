package skyline.cli;

import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Misuse;

/** Sets picocli up, and puts its refusals in plain words. */
final class Parser {
  private Parser() {}

  /** Where a value is repeated, the last counts. */
  static CommandLine create() {
    // Its optional converters load java.sql and more at every start.
    System.setProperty("picocli.converters.excludes", ".*");
    System.setProperty("picocli.disable.closures", "true");
    CommandLine line =
        new CommandLine(new CommandOptions())
            .setExpandAtFiles(false)
            .setOverwrittenOptionsAllowed(true)
            .setInterpolateVariables(false)
            .setCaseInsensitiveEnumValuesAllowed(true);
    Converters.register(line);
    return line;
  }

  static void parse(CommandLine line, String... arguments) {
    try {
      line.parseArgs(arguments);
    } catch (UnmatchedArgumentException e) {
      throw new Misuse(Advice.forUnknown(e.getUnmatched().get(0), e.getSuggestions()));
    } catch (ParameterException e) {
      throw new Misuse(explain(e));
    }
  }

  private static String explain(ParameterException fault) {
    if (fault.getArgSpec() instanceof OptionSpec option
        && fault.getValue() != null
        && fault.getCause() instanceof TypeConversionException cause) {
      String expected =
          option.type().isEnum()
              ? "one of " + String.join(", ", option.completionCandidates())
              : cause.getMessage();
      return option.longestName()
          + " must be "
          + expected
          + ", not "
          + Wording.quoted(fault.getValue());
    }
    return fault.getMessage() + "; see skyline --help";
  }

  /** As in "--count-column" for the library's "countColumn". */
  static String flag(String method) {
    return "--" + method.replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT);
  }
}
