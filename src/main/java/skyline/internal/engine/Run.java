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
import skyline.internal.job.Choices;
import skyline.internal.job.Policy;
import skyline.internal.layout.Purpose;
import skyline.internal.layout.Scenes;
import skyline.internal.output.FileNames;
import skyline.internal.output.Formats;
import skyline.internal.output.Outputs;
import skyline.internal.output.Summary;
import skyline.internal.output.page.CityData;
import skyline.internal.output.raster.RasterWriter;
import skyline.internal.output.sink.MemorySink;
import skyline.internal.output.sink.Sink;
import skyline.internal.output.sink.Staging;
import skyline.internal.report.Cancellation;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.source.LoadedCalendar;
import skyline.internal.source.Sources;
import skyline.internal.source.file.Piped;
import skyline.internal.source.forge.Forges;
import skyline.internal.source.http.Http;

/**
 * One job at work: it loads its calendar once, and writes it as often as asked. The work is done on
 * the thread that asks, and any other may cancel it.
 */
public final class Run implements AutoCloseable {
  private final Engine engine;
  private final Plan plan;
  private final Cancellation cancellation = new Cancellation();
  private final Clock clock = Clock.system(ZoneId.systemDefault());
  private @Nullable LoadedCalendar calendar;

  Run(Engine engine, Plan plan, @Nullable LoadedCalendar calendar) {
    this.engine = engine;
    this.plan = plan;
    this.calendar = calendar;
  }

  public LoadedCalendar calendar() {
    return calendar(Piped.standardInput(System.in));
  }

  /** With the source "-" reading that. */
  public LoadedCalendar calendar(Piped piped) {
    if (calendar == null) {
      calendar = unlessCancelled(() -> load(piped));
      Summary.ofCalendar(calendar).forEach(plan.reporter()::note);
    }
    return calendar;
  }

  private LoadedCalendar load(Piped piped) {
    LoadedCalendar loaded =
        new Sources(plan.policy(), this::connect, clock, piped, plan.reporter())
            .prepare(plan.job(), cancellation)
            .load();
    cancellation.check();
    return loaded;
  }

  private Http connect() {
    Http http = engine.connect(plan, clock);
    cancellation.onCancel(http::close);
    return http;
  }

  /** For what is no calendar, such as an organisation's members. */
  public Forges forges() {
    return new Forges(plan.policy(), connect(), plan.reporter());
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
    Path name = nameOf(format);
    MemorySink sink = new MemorySink(name);
    write(List.of(name), sink, line -> {});
    return sink.bytes();
  }

  /** Refuses what {@link #bytes} would whatever the calendar, and reads nothing. */
  public void check(String format) {
    Path name = nameOf(format);
    outputs(List.of(name), new MemorySink(name));
  }

  /** What the studio draws the city from. */
  public byte[] cityData() {
    Scenes scenes = plan.scenes(calendar());
    plan.policy().limit(Policy.Cost.BLOCKS, scenes.blocks());
    return CityData.json(
        scenes.scene(plan.themes().get(0), Purpose.PICTURE),
        Choices.pose(plan.job()),
        FileNames.stem(scenes, calendar().slug()));
  }

  /** For the name of a download. */
  public String fileStem() {
    return FileNames.stem(plan.scenes(calendar()), calendar().slug());
  }

  private Path nameOf(String format) {
    String extension = format.toLowerCase(Locale.ROOT);
    if (Formats.ALL.stream().noneMatch(known -> known.extensions().contains(extension))) {
      throw new Misuse(
          "there is no format "
              + Wording.quoted(format)
              + "; give one of "
              + Formats.list().replace(".", ""));
    }
    Path name = Path.of("skyline." + extension);
    if (plan.job().get(EACH)) {
      throw new Misuse("a stream holds one file; leave `each` off");
    }
    if (plan.themes().size() > 1 && Formats.kindOf(name).showsOneTheme()) {
      throw new Misuse("one ." + extension + " file has one `theme`; give only one");
    }
    return name;
  }

  private Outputs outputs(List<Path> names, Sink sink) {
    RasterWriter raster =
        new RasterWriter(engine.renderer(), plan.policy(), plan.reporter(), cancellation);
    return new Outputs(
        names, plan.job(), plan.themes(), plan.policy(), sink, raster, plan.reporter());
  }

  /** The outputs are checked before the calendar is fetched, and OpenGL starts while it is. */
  private List<Path> write(List<Path> names, Sink sink, Consumer<String> summary) {
    cancellation.onCancel(sink::close);
    try (sink) {
      return unlessCancelled(
          () -> {
            Outputs outputs = outputs(names, sink);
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
