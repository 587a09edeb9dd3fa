package skyline.internal.job.option;

import java.util.List;
import java.util.Optional;

/** The whole table. Released names are permanent. */
public final class Options {
  public static final List<Group> GROUPS =
      List.of(
          OutputOptions.GROUP,
          SourceOptions.GROUP,
          PictureOptions.GROUP,
          ColorOptions.GROUP,
          ModelOptions.GROUP);

  /** In the order of the help, and of a job's text. */
  public static final List<Option<?>> ALL =
      GROUPS.stream().flatMap(group -> group.options().stream()).toList();

  public static final List<Option<?>> OF_JOB = ALL.stream().filter(Option::isOfJob).toList();

  private Options() {}

  /** The option that the Java API, or a message, calls that. */
  public static Optional<Option<?>> inApi(String apiName) {
    return ALL.stream().filter(option -> option.apiName().equals(apiName)).findFirst();
  }
}
