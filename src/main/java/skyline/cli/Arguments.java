package skyline.cli;

import static skyline.internal.job.option.ColorOptions.THEME;
import static skyline.internal.job.option.SourceOptions.DEMO;
import static skyline.internal.job.option.SourceOptions.FULL;
import static skyline.internal.job.option.SourceOptions.PERIOD;
import static skyline.internal.job.option.SourceOptions.SOURCE;
import static skyline.internal.job.option.SourceOptions.USER;
import static skyline.internal.job.option.SourceOptions.YEAR;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import skyline.internal.calendar.Period;
import skyline.internal.job.Choices;
import skyline.internal.job.Job;
import skyline.internal.job.option.Option;
import skyline.internal.report.Misuse;

/** A command line, sorted into the job and what steers the command. */
final class Arguments {
  private final CommandLine.ParseResult parsed;

  Arguments(String... words) {
    try {
      parsed = Flags.parser().parseArgs(words);
    } catch (UnmatchedArgumentException e) {
      throw new Misuse(Advice.forUnknown(e.getUnmatched().get(0), e.getSuggestions()));
    } catch (ParameterException e) {
      throw new Misuse(e.getMessage() + "; see skyline --help");
    }
  }

  /** Whether a switch is on. */
  boolean has(Option<Boolean> option) {
    return all(option).contains(true);
  }

  <T> List<T> all(Option<T> option) {
    return texts(option).stream().map(option::parse).toList();
  }

  /** The last value given, or else the default, if it has one. */
  <T> @Nullable T last(Option<T> option) {
    List<T> values = isGiven(option) ? all(option) : option.defaults();
    return values.isEmpty() ? null : values.get(values.size() - 1);
  }

  boolean isGiven(Option<?> option) {
    return !texts(option).isEmpty();
  }

  private List<String> texts(Option<?> option) {
    Object given = parsed.<Object>matchedOptionValue("--" + option.name(), List.of());
    return given instanceof List<?> list
        ? list.stream().map(Object::toString).toList()
        : List.of(given.toString());
  }

  Job job() {
    Job job = Job.DEFAULT;
    for (Option<?> option : Flags.ALL) {
      job = option.isOfJob() ? job.with(option, texts(option)) : job;
    }
    return withOperands(job.with(THEME, texts(THEME).stream().flatMap(Arguments::themes).toList()));
  }

  /** A file's name may hold a comma. */
  private static Stream<String> themes(String typed) {
    return new File(typed).isFile() ? Stream.of(typed) : Choices.themesIn(List.of(typed)).stream();
  }

  /** The source and the period can each be given in several ways, among them the lone words. */
  private Job withOperands(Job job) {
    List<String> sources = new ArrayList<>(parsed.matchedPositionalValue(0, List.of()));
    Advice.checkOperands(sources, job.get(DEMO) || !all(USER).isEmpty());
    List<String> periods = new ArrayList<>(texts(YEAR));
    if (sources.size() == 2 || (sources.size() == 1 && Period.looksLikePeriod(sources.get(0)))) {
      periods.add(sources.remove(sources.size() - 1));
    }
    if (has(FULL)) {
      periods.add("all");
    }
    if (periods.size() > 1) {
      throw new Misuse(
          "give one of PERIOD, --year and --full; a range of years is written 2019-2024");
    }
    all(USER).forEach(login -> sources.add(login.startsWith("@") ? login : "@" + login));
    if (sources.size() + (job.get(DEMO) ? 1 : 0) > 1) {
      throw new Misuse("give one of SOURCE, --user and --demo; --add sums in another source");
    }
    return job.with(SOURCE, sources).with(PERIOD, periods);
  }
}
