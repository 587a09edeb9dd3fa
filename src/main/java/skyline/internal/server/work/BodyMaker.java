package skyline.internal.server.work;

import static java.nio.charset.StandardCharsets.UTF_8;
import static skyline.internal.job.option.PictureOptions.SIZE;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import skyline.internal.engine.Engine;
import skyline.internal.engine.Plan;
import skyline.internal.engine.Run;
import skyline.internal.job.Job;
import skyline.internal.output.Format;
import skyline.internal.output.page.ServedPage;
import skyline.internal.report.Cancellation;
import skyline.internal.server.access.Rules;
import skyline.internal.server.access.VisitorJob;
import skyline.internal.server.access.VisitorJob.Subject;
import skyline.internal.server.http.Body;
import skyline.internal.server.http.Refusal;

/** Makes the body that a job asks for, from its calendar. */
record BodyMaker(VisitorJob job, Reading reading, Progress progress) {
  Body make(Engine engine, Cancellation cancellation) {
    Plan plan = job.plan().with(job.job(), job.plan().policy(), progress);
    Format format = job.format();
    try (Run run = engine.run(plan, reading.loaded())) {
      cancellation.onCancel(run::close);
      return switch (job.product()) {
        case FILE ->
            Body.of(format.mediaType(), run.bytes(format.extension()))
                .named(run.fileStem() + "." + format.extension());
        case PAGE ->
            Body.of(
                format.mediaType(),
                ServedPage.withPreview(
                    run.bytes(format.extension()),
                    job.previewUrl(),
                    SIZE.parse(Rules.PREVIEW_SIZE)));
        case CITY -> Body.of("application/json", forStudio(run.cityData()));
      };
    }
  }

  private byte[] forStudio(byte[] city) {
    boolean isPublished = job.subject() == Subject.PUBLISHED;
    // The operator's files are no use to a visitor, and their paths no business of theirs.
    Job own = job.job().keeping(option -> job.job().keeping(option::equals).files().isEmpty());
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
      json.writeStartObject();
      json.writeStringField("kind", job.subject().name().toLowerCase(Locale.ROOT));
      writeList("keys", isPublished ? List.of() : reading.loaded().keys(), json);
      writeList("command", isPublished ? List.of() : own.arguments(), json);
      writeList(
          "warnings",
          Stream.concat(reading.warnings().stream(), progress.warnings().stream())
              .map(Refusal::respelt)
              .toList(),
          json);
      json.writeFieldName("city");
      json.writeRawValue(new String(city, UTF_8));
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  private static void writeList(String name, List<String> texts, JsonGenerator json)
      throws IOException {
    json.writeFieldName(name);
    json.writeArray(texts.toArray(new String[0]), 0, texts.size());
  }
}
