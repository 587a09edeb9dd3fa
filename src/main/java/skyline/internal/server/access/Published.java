package skyline.internal.server.access;

import static skyline.internal.job.option.SourceOptions.DEMO;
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
import skyline.internal.calendar.Wording;
import skyline.internal.engine.Plan;
import skyline.internal.job.Choices;
import skyline.internal.job.Job;
import skyline.internal.job.option.Option;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reasons;
import skyline.internal.server.http.Refusal;
import skyline.internal.source.text.Document;
import skyline.internal.source.text.Json;
import skyline.internal.source.text.JsonValue;

/** Reads the file in which an operator names sources of their own. */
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
                + Refusal.respelt(String.valueOf(e.getMessage())),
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
}
