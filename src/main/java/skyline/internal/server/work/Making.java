package skyline.internal.server.work;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static skyline.internal.job.option.ModelOptions.LABEL;
import static skyline.internal.job.option.PictureOptions.SIZE;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import skyline.internal.engine.Engine;
import skyline.internal.engine.Plan;
import skyline.internal.engine.Run;
import skyline.internal.job.Job;
import skyline.internal.output.FileNames;
import skyline.internal.output.Format;
import skyline.internal.output.page.ServedPage;
import skyline.internal.report.Cancellation;
import skyline.internal.report.Reporter;
import skyline.internal.server.access.Rules;
import skyline.internal.server.access.VisitorJob;
import skyline.internal.server.access.VisitorJob.Subject;
import skyline.internal.server.http.Body;
import skyline.internal.server.http.Refusal;

/** One reply being made. Any thread may ask how far it is. */
public final class Making implements Reporter {
  private final CompletableFuture<Body> result = new CompletableFuture<>();
  private final List<String> warnings = new CopyOnWriteArrayList<>();
  private volatile Steps steps = new Steps(0, 0);

  /** The total is zero until it is known. */
  public record Steps(int done, int total) {}

  public CompletableFuture<Body> result() {
    return result;
  }

  public Steps steps() {
    return steps;
  }

  @Override
  public void warn(String message) {
    warnings.add(message);
  }

  @Override
  public void progress(String task, int done, int total) {
    steps = new Steps(done, total);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The result has every outcome.
  void follow(CompletableFuture<Body> work) {
    work.whenComplete(
        (body, fault) -> {
          if (fault == null) {
            result.complete(body);
          } else {
            result.completeExceptionally(fault);
          }
        });
  }

  Body make(Engine engine, VisitorJob job, Reading reading, Cancellation cancellation) {
    Plan plan = job.plan().with(job.job(), job.plan().policy(), this);
    Format format = job.format();
    try (Run run = engine.run(plan, reading.loaded())) {
      cancellation.onCancel(run::close);
      return switch (job.product()) {
        case FILE ->
            named(Body.of(format.mediaType(), run.bytes(format.extension())), job, reading);
        case PAGE ->
            Body.of(
                format.mediaType(),
                ServedPage.withPreview(
                    run.bytes(format.extension()),
                    job.previewUrl(),
                    SIZE.parse(Rules.PREVIEW_SIZE)));
        case CITY -> Body.of("application/json", forStudio(run.cityData(), job, reading));
      };
    }
  }

  private static Body named(Body file, VisitorJob job, Reading reading) {
    String name = requireNonNullElse(job.job().find(LABEL), reading.loaded().calendar().name());
    return file.named(
        FileNames.stem(name, reading.loaded().slug()) + "." + job.format().extension());
  }

  private byte[] forStudio(byte[] city, VisitorJob job, Reading reading) {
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
          Stream.concat(reading.warnings().stream(), warnings.stream())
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
