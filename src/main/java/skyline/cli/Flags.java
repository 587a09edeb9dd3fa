package skyline.cli;

import static skyline.internal.job.option.ColorOptions.THEME;
import static skyline.internal.job.option.SourceOptions.ADD;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgGroupSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import skyline.internal.job.option.Group;
import skyline.internal.job.option.Option;
import skyline.internal.job.option.Options;
import skyline.internal.job.option.Type;

/** The table of options as picocli's model. Picocli only sorts the words; the table reads them. */
final class Flags {
  /** The options that have a flag. */
  static final List<Option<?>> ALL =
      Options.ALL.stream().filter(option -> !option.flags().isEmpty()).toList();

  private Flags() {}

  static CommandLine parser() {
    // Its optional converters load java.sql and more at every start.
    System.setProperty("picocli.converters.excludes", ".*");
    System.setProperty("picocli.disable.closures", "true");
    CommandSpec command = CommandSpec.create().name("skyline");
    ALL.forEach(option -> command.addOption(spec(option, String.class)));
    command.addPositional(
        PositionalParamSpec.builder()
            .index("0..*")
            .type(List.class)
            .auxiliaryTypes(String.class)
            .build());
    return new CommandLine(command)
        .setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setInterpolateVariables(false);
  }

  /**
   * For the manuals. In parsing, picocli's groups lose the values of an option that is repeated.
   */
  static CommandSpec underHeadings() {
    CommandSpec command = CommandSpec.create().name("skyline");
    command.parser().separator(" ");
    command.usageMessage().sortOptions(false);
    for (Group group : Options.GROUPS) {
      ArgGroupSpec.Builder section =
          ArgGroupSpec.builder().validate(false).heading(group.heading() + "%n");
      group.options().stream()
          .filter(ALL::contains)
          .forEach(
              option ->
                  section.addArg(spec(option, takesFile(option) ? Path.class : String.class)));
      command.addArgGroup(section.build());
    }
    return command;
  }

  private static OptionSpec spec(Option<?> option, Class<?> valueType) {
    OptionSpec.Builder spec =
        OptionSpec.builder(option.flags().toArray(new String[0])).description(option.help());
    Type<?> type = option.type();
    if (type.isSwitch()) {
      return spec.type(boolean.class).build();
    }
    spec.completionCandidates(type.choices().isEmpty() ? null : type.choices());
    return spec.type(List.class)
        .auxiliaryTypes(valueType)
        .arity("1")
        .paramLabel(type.label())
        .build();
  }

  static boolean takesFile(Option<?> option) {
    return option.type().isFile() || List.of(THEME, ADD).contains(option);
  }

  /** The message, with each option that it names as a flag. */
  static String in(String message) {
    return Options.respelt(
        message,
        option -> ALL.contains(option) ? "--" + option.name() : "`" + option.apiName() + "`");
  }
}
