package skyline.internal.engine;

import static skyline.internal.job.option.OutputOptions.EACH;

import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.job.Policy;
import skyline.internal.output.Formats;
import skyline.internal.output.Outputs;
import skyline.internal.output.Summary;
import skyline.internal.output.raster.RasterWriter;
import skyline.internal.output.sink.MemorySink;
import skyline.internal.output.sink.Sink;
import skyline.internal.output.sink.Staging;
import skyline.internal.report.Cancellation;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.source.LoadedCalendar;
import skyline.internal.source.Sources;
import skyline.internal.source.http.Http;
import skyline.internal.source.http.RetryPolicy;

/**
 * One job at work: it loads its calendar once, and writes it as often as asked. The work is done on
 * the thread that asks, and any other may cancel it.
 */
public final class Run implements AutoCloseable {
  private final Engine engine;
  private final Plan plan;
  private final Cancellation cancellation = new Cancellation();
  private @Nullable LoadedCalendar calendar;

  Run(Engine engine, Plan plan, @Nullable LoadedCalendar calendar) {
    this.engine = engine;
    this.plan = plan;
    this.calendar = calendar;
  }

  public LoadedCalendar calendar() {
    if (calendar == null) {
      calendar = unlessCancelled(this::load);
      Summary.ofCalendar(calendar).forEach(plan.reporter()::note);
    }
    return calendar;
  }

  private LoadedCalendar load() {
    Clock clock = Clock.system(ZoneId.systemDefault());
    Supplier<Http> connect =
        () -> {
          Http http =
              new Http(engine.clients(), plan.policy(), clock, RetryPolicy.USUAL, plan.reporter());
          cancellation.onCancel(http::close);
          return http;
        };
    LoadedCalendar loaded =
        new Sources(plan.policy(), connect, clock, System.in, plan.reporter())
            .prepare(plan.job(), cancellation)
            .load();
    cancellation.check();
    return loaded;
  }

  /** Writes all the files or none, and gives every one, such as an OBJ's MTL. */
  public List<Path> write(List<Path> names) {
    // A job that may read no file must not learn that one exists.
    boolean mayHaveRead = calendar != null || plan.policy().allows(Policy.Permission.FILES);
    return write(
        names, new Staging(mayHaveRead ? plan.inputs() : List.of()), plan.reporter()::note);
  }

  /** One file's bytes, for a format such as "png". */
  public byte[] bytes(String format) {
    String extension = format.toLowerCase(Locale.ROOT);
    if (Formats.ALL.stream().noneMatch(known -> known.extensions().contains(extension))) {
      throw new Misuse(
          "there is no format "
              + Wording.quoted(format)
              + "; give one of "
              + Formats.list().replace(".", ""));
    }
    Path name = Path.of("skyline." + extension);
    if (plan.job().get(EACH)
        || (plan.themes().size() > 1 && Formats.kindOf(name).showsOneTheme())) {
      throw new Misuse("a stream holds one file: give one `theme`, and leave `each` off");
    }
    MemorySink sink = new MemorySink(name);
    write(List.of(name), sink, line -> {});
    return sink.bytes();
  }

  /** The outputs are checked before the calendar is fetched, and OpenGL starts while it is. */
  private List<Path> write(List<Path> names, Sink sink, Consumer<String> summary) {
    cancellation.onCancel(sink::close);
    RasterWriter raster =
        new RasterWriter(engine.renderer(), plan.policy(), plan.reporter(), cancellation);
    try (sink) {
      return unlessCancelled(
          () -> {
            Outputs outputs =
                new Outputs(
                    names, plan.job(), plan.themes(), plan.policy(), sink, raster, plan.reporter());
            List<Path> files =
                outputs.write(plan.scenes(calendar()), calendar().slug(), cancellation);
            outputs.summary().forEach(summary);
            return files;
          });
    }
  }

  private <T> T unlessCancelled(Supplier<T> work) {
    try {
      cancellation.check();
      return work.get();
    } catch (RuntimeException e) {
      // Work that is cut short fails wherever it happens to be.
      throw cancellation.isCancelled() ? new Failure("the job was cancelled", e) : e;
    }
  }

  /** Cancels whatever is under way. Its drafts, requests and processes are gone on return. */
  @Override
  public void close() {
    cancellation.cancel();
    engine.forget(this);
  }
}
