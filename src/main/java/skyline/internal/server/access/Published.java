package skyline.internal.server.access;

import static skyline.internal.job.option.ColorOptions.THEME;
import static skyline.internal.job.option.PictureOptions.FACTS;
import static skyline.internal.job.option.PictureOptions.MARK;
import static skyline.internal.job.option.SourceOptions.DEMO;
import static skyline.internal.job.option.SourceOptions.PERIOD;
import static skyline.internal.job.option.SourceOptions.SOURCE;

import com.fasterxml.jackson.core.JsonToken;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpStatus;
import skyline.internal.calendar.Wording;
import skyline.internal.engine.Plan;
import skyline.internal.job.Choices;
import skyline.internal.job.Job;
import skyline.internal.job.option.Option;
import skyline.internal.job.option.Options;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reasons;
import skyline.internal.server.http.Refusal;
import skyline.internal.source.text.Document;
import skyline.internal.source.text.Json;
import skyline.internal.source.text.JsonValue;

/** The sources that an operator names in a file, and what a visitor may not change of them. */
final class Published {
  private static final Pattern NAME = Pattern.compile("\\w[\\w.-]{0,99}");
  private static final Pattern PLAINLY_A_PATH = Pattern.compile("([./\\\\]|\\w:[/\\\\]).*");
  private static final String EXAMPLE =
      "write it as in {\"app\": {\"source\": \"./app\", \"period\": \"all\"}}";

  private Published() {}

  /** Each one's plan, by its name in lower case. Its options go over the defaults. */
  static Map<String, Plan> read(Path file, Plan defaults) {
    Map<String, Plan> plans = new HashMap<>();
    for (JsonValue entry : entries(file)) {
      try {
        if (!NAME.matcher(entry.name()).matches()) {
          throw new Misuse("a name has only letters, digits, dots, - and _");
        }
        Plan plan =
            defaults.with(job(entry, defaults.job()), defaults.policy(), defaults.reporter());
        if (plans.put(entry.name().toLowerCase(Locale.ROOT), plan) != null) {
          throw new Misuse("it is there twice; rename one");
        }
      } catch (Failure e) {
        throw new Failure(
            "cannot publish "
                + Wording.quoted(entry.name())
                + " of "
                + file
                + ": "
                + Options.respelt(String.valueOf(e.getMessage()), key -> '"' + key.name() + '"'),
            e);
      }
    }
    return plans;
  }

  private static List<JsonValue> entries(Path file) {
    try {
      return Json.read(
          new Document(Files.readAllBytes(file)),
          json -> {
            json.requireObject();
            List<JsonValue> entries = json.value().children();
            if (json.nextElement()) {
              throw json.problem("more follows the last brace");
            }
            return entries;
          });
    } catch (IOException e) {
      throw new Failure("cannot read " + file + ": " + Reasons.of(e) + "; " + EXAMPLE, e);
    }
  }

  private static Job job(JsonValue entry, Job defaults) {
    if (entry.token() != JsonToken.START_OBJECT) {
      throw new Misuse("it holds no options; " + EXAMPLE);
    }
    Map<Option<?>, List<String>> options = new HashMap<>();
    for (JsonValue field : entry.children()) {
      List<JsonValue> values =
          field.token() == JsonToken.START_ARRAY ? field.children() : List.of(field);
      if (values.stream()
          .anyMatch(
              value -> value.token().isStructStart() || value.token() == JsonToken.VALUE_NULL)) {
        throw new Misuse(
            Wording.quoted(field.name())
                + " must be a text, a number, true, false or a list of those");
      }
      options
          .computeIfAbsent(Job.named(field.name()), first -> new ArrayList<>())
          .addAll(values.stream().map(JsonValue::text).toList());
    }
    options.computeIfPresent(THEME, (option, typed) -> Choices.themesIn(typed));
    Job job = defaults.with(options);
    if (!job.has(SOURCE) && !job.get(DEMO)) {
      throw new Misuse("it names no source; " + EXAMPLE);
    }
    for (String source : Choices.sources(job)) {
      if (source.equals("-")
          || (PLAINLY_A_PATH.matcher(source).matches() && !new File(source).exists())) {
        throw new Misuse(
            "there is no file or folder "
                + source
                + "; a path starts from the server's working folder");
      }
    }
    return job;
  }

  static void requireSameReading(Job job, Job published, String name) {
    for (Option<?> option : Options.OF_JOB) {
      if (option != PERIOD && readsMore(option, job, published)) {
        throw new Refusal(
            HttpStatus.FORBIDDEN_403,
            "`"
                + option.apiName()
                + "` cannot be changed for "
                + name
                + "; change only its look, or narrow its period");
      }
    }
  }

  /** Tags and the count of people are no part of the look: they tell what the days do not. */
  private static boolean readsMore(Option<?> option, Job job, Job published) {
    if (option == MARK) {
      return job.all(MARK).stream().anyMatch(one -> one.isTags() && !published.has(MARK, one));
    }
    if (option == FACTS) {
      return Choices.namesPeople(job) && !Choices.namesPeople(published);
    }
    return Options.reads(option) && !job.all(option).equals(published.all(option));
  }
}
