package skyline;

import static org.assertj.core.api.Assertions.assertThat;
import static skyline.internal.job.option.SourceOptions.SOURCE;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import skyline.internal.engine.Engine;
import skyline.internal.engine.Plan;
import skyline.internal.engine.Run;
import skyline.internal.job.Job;
import skyline.internal.job.Jobs;
import skyline.internal.job.Policy;
import skyline.internal.job.option.Option;
import skyline.internal.job.option.Options;
import skyline.internal.job.option.ShownBy;
import skyline.internal.output.Formats;

/** Holds each option to what its declaration says, and to its places outside the table. */
class OptionsTest {
  private static final Job SMALL = Job.parse("demo&period=2024-02&size=48x27&frames=2");
  private static final Engine ENGINE = new Engine();
  private static final Map<String, byte[]> USUAL = new HashMap<>();

  @AfterAll
  static void close() {
    ENGINE.close();
  }

  static Stream<Option<?>> ofJob() {
    return Options.OF_JOB.stream();
  }

  /** One with a hint is meant for other files than all that it changes. */
  static Stream<Option<?>> thatSomeFilesLack() {
    return ofJob()
        .filter(
            option ->
                option.shownBy() != ShownBy.ANYTHING
                    && option.idleHint().isEmpty()
                    && !option.type().label().equals("FILE"));
  }

  private static byte[] bytes(Job job, String format) {
    try (Run run = ENGINE.run(Plan.of(job, Policy.trusting(Map.of()), warning -> {}))) {
      return run.bytes(format);
    }
  }

  @Test
  void noNameIsTakenTwice() {
    assertThat(Options.ALL.stream().map(Option::name)).doesNotHaveDuplicates();
    assertThat(Options.ALL.stream().flatMap(option -> option.flags().stream()))
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @MethodSource("ofJob")
  void theJavaApiHasIt(Option<?> option) {
    List<Method> methods =
        Stream.of(SkylineBuilder.class, Query.class)
            .flatMap(type -> Stream.of(type.getMethods()))
            .filter(method -> method.getName().equals(option == SOURCE ? "of" : option.apiName()))
            .toList();
    assertThat(methods).as("a method %s in SkylineBuilder or Query", option.apiName()).isNotEmpty();
    for (Class<?> parameter : methods.get(0).getParameterTypes()) {
      if (parameter.isEnum()) {
        assertThat(Stream.of(parameter.getEnumConstants()))
            .map(constant -> constant.toString().toLowerCase(Locale.ROOT))
            .containsExactlyElementsOf(option.type().choices());
      }
    }
  }

  @Test
  void theManualListsEachFlagAndAnotherPageDescribesIt() throws IOException {
    String list = Files.readString(Path.of("docs/options.md"));
    StringBuilder pages = new StringBuilder(list.replaceAll("(?m)^\\| \\[.*", ""));
    try (Stream<Path> files = Files.list(Path.of("docs"))) {
      for (Path page :
          files.filter(file -> file.toString().matches(".*(?<!options)\\.md")).toList()) {
        pages.append(Files.readString(page));
      }
    }
    for (String flag : Options.ALL.stream().flatMap(option -> option.flags().stream()).toList()) {
      Pattern whole = Pattern.compile("(?<![\\w-])" + flag + "(?![\\w-])");
      assertThat(whole.matcher(list).find()).as("%s in docs/options.md", flag).isTrue();
      assertThat(whole.matcher(pages).find()).as("%s on its topic's page", flag).isTrue();
    }
  }

  @Tag("opengl")
  @ParameterizedTest
  @MethodSource("thatSomeFilesLack")
  void noFileShowsItThatIsSaidNotTo(Option<?> option) {
    Job job =
        Jobs.samples(option).stream()
            .map(text -> SMALL.with(option, text))
            .filter(other -> other.has(option) && !other.equals(SMALL))
            .findFirst()
            .orElseThrow();
    for (String format : List.of("png", "svg", "gif", "html", "stl", "3mf", "glb", "json")) {
      if (!option.shownBy().includes(Formats.of("." + format).kind())) {
        assertThat(
                Arrays.equals(
                    bytes(job, format),
                    USUAL.computeIfAbsent(format, first -> bytes(SMALL, format))))
            .as("the %s is as without it", format)
            .isTrue();
      }
    }
  }
}
