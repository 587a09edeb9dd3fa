package skyline.internal.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.job.option.Option;
import skyline.internal.job.option.Options;
import skyline.internal.report.Misuse;

/**
 * What to read and how to draw it: the values of the options that differ from their defaults.
 * Immutable. Equal jobs have one text, which {@link #parse} reads back.
 */
public final class Job {
  public static final Job DEFAULT = new Job(Map.of());

  private final Map<Option<?>, List<?>> values;

  private Job(Map<Option<?>, List<?>> values) {
    this.values = values;
  }

  /** Reads a job's text, or any URL's query that names options, as in "theme=day&card". */
  public static Job parse(String text) {
    return DEFAULT.with(split(text));
  }

  /** The options that a query names, each with its values as typed, even those at a default. */
  public static Map<Option<?>, List<String>> split(String text) {
    Map<Option<?>, List<String>> texts = new LinkedHashMap<>();
    for (String entry : text.split("&", -1)) {
      if (!entry.isEmpty()) {
        String[] halves = entry.split("=", 2);
        Option<?> option = named(decoded(halves[0]));
        String alone = option.type().isSwitch() ? "true" : "";
        texts
            .computeIfAbsent(option, first -> new ArrayList<>())
            .add(halves.length == 1 ? alone : decoded(halves[1]));
      }
    }
    return texts;
  }

  public static Option<?> named(String name) {
    return Options.OF_JOB.stream()
        .filter(option -> option.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new Misuse("there is no option " + Wording.quoted(name)));
  }

  private static String decoded(String text) {
    try {
      return URLDecoder.decode(text, UTF_8);
    } catch (IllegalArgumentException e) {
      throw new Misuse(Wording.quoted(text) + " has a % that begins no escape; write it as %25");
    }
  }

  /** With the option as typed, in place of any earlier value. */
  public Job with(Option<?> option, String text) {
    return with(option, List.of(text));
  }

  /** With the option as typed several times, or for none at its default. */
  public <T> Job with(Option<T> option, List<String> texts) {
    int first = option.isRepeatable() ? 0 : Math.max(0, texts.size() - 1);
    return withValues(option, texts.stream().skip(first).map(option::parse).toList());
  }

  /** With those options as typed, in place of any earlier values. */
  public Job with(Map<Option<?>, List<String>> texts) {
    Job job = this;
    for (Map.Entry<Option<?>, List<String>> given : texts.entrySet()) {
      job = job.with(given.getKey(), given.getValue());
    }
    return job;
  }

  /** With one more value of a repeatable option. */
  public <T> Job adding(Option<T> option, String text) {
    return withValues(
        option, Stream.concat(all(option).stream(), Stream.of(option.parse(text))).toList());
  }

  /** For values that need no check. */
  public <T> Job withValues(Option<T> option, List<T> given) {
    Map<Option<?>, List<?>> changed = new HashMap<>(values);
    if (given.isEmpty() || given.equals(option.defaults())) {
      changed.remove(option);
    } else {
      changed.put(option, List.copyOf(given));
    }
    return new Job(changed);
  }

  /** With every option that the other has. */
  public Job and(Job other) {
    Map<Option<?>, List<?>> both = new HashMap<>(values);
    both.putAll(other.values);
    return new Job(both);
  }

  /** With the other options at their defaults. */
  public Job keeping(Predicate<Option<?>> wanted) {
    Map<Option<?>, List<?>> kept = new HashMap<>(values);
    kept.keySet().removeIf(wanted.negate());
    return new Job(kept);
  }

  /** Whether the option differs from its default. */
  public boolean has(Option<?> option) {
    return values.containsKey(option);
  }

  /** Whether that is among a repeatable option's values. */
  public <T> boolean has(Option<T> option, T value) {
    return all(option).contains(value);
  }

  /** For an option that has a default, or that it {@link #has}. */
  public <T> T get(Option<T> option) {
    return all(option).get(0);
  }

  /** For an option that has none. */
  public <T> @Nullable T find(Option<T> option) {
    return all(option).isEmpty() ? null : get(option);
  }

  /** For a repeatable option. */
  @SuppressWarnings("unchecked") // Only withValues puts a list under its option.
  public <T> List<T> all(Option<T> option) {
    return (List<T>) values.getOrDefault(option, option.defaults());
  }

  /** Each value that differs from its default, in its one spelling and in the table's order. */
  public void forEach(BiConsumer<Option<?>, String> action) {
    for (Option<?> option : Options.OF_JOB) {
      if (has(option)) {
        texts(option, value -> true).forEach(text -> action.accept(option, text));
      }
    }
  }

  /** The files that its options name, such as a logo. Its sources may name more. */
  public List<String> files() {
    return values.keySet().stream().flatMap(this::files).toList();
  }

  private <T> Stream<String> files(Option<T> option) {
    return texts(option, option::namesFile);
  }

  private <T> Stream<String> texts(Option<T> option, Predicate<T> wanted) {
    return all(option).stream().filter(wanted).map(option::print);
  }

  /** The command line's arguments that give it. */
  public List<String> arguments() {
    List<String> operands = new ArrayList<>();
    List<String> flags = new ArrayList<>();
    forEach(
        (option, text) -> {
          if (option.flags().isEmpty()) {
            operands.add(text.startsWith("-") && text.length() > 1 ? "./" + text : text);
          } else {
            flags.add("--" + option.name());
            flags.addAll(option.type().isSwitch() ? List.of() : List.of(text));
          }
        });
    operands.addAll(flags);
    return operands;
  }

  /** Its one text, which is a URL's query: "source=octocat&period=2024&card". */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner("&");
    forEach(
        (option, value) ->
            text.add(
                option.name()
                    + (option.type().isSwitch() ? "" : "=" + URLEncoder.encode(value, UTF_8))));
    return text.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Job job && values.equals(job.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }
}
