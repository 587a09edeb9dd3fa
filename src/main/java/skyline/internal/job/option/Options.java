package skyline.internal.job.option;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The whole table. Released names are permanent. */
public final class Options {
  public static final List<Group> GROUPS =
      List.of(
          OutputOptions.GROUP,
          SourceOptions.GROUP,
          PictureOptions.GROUP,
          ColorOptions.GROUP,
          ModelOptions.GROUP,
          ServerOptions.GROUP);

  /** In the order of the help, and of a job's text. */
  public static final List<Option<?>> ALL =
      GROUPS.stream().flatMap(group -> group.options().stream()).toList();

  public static final List<Option<?>> OF_JOB = ALL.stream().filter(Option::isOfJob).toList();

  private static final Pattern IN_BACKTICKS = Pattern.compile("`(\\w+)`");

  private Options() {}

  /** Whether the option says what to read, and not how to show it. */
  public static boolean reads(Option<?> option) {
    return SourceOptions.GROUP.options().contains(option);
  }

  /** Messages name options in backticks. Other backticks are a stranger's, and stay. */
  public static String respelt(String message, Function<Option<?>, String> spelling) {
    return IN_BACKTICKS
        .matcher(message)
        .replaceAll(name -> inApi(name.group(1)).map(spelling).orElse(name.group()));
  }

  /** The option that the Java API, or a message, calls that. */
  public static Optional<Option<?>> inApi(String apiName) {
    return ALL.stream().filter(option -> option.apiName().equals(apiName)).findFirst();
  }
}
