package skyline.cli;

import static skyline.internal.job.option.OutputOptions.ART_ONLY;
import static skyline.internal.job.option.OutputOptions.DEBUG;
import static skyline.internal.job.option.OutputOptions.EACH;
import static skyline.internal.job.option.OutputOptions.OUTPUT;
import static skyline.internal.job.option.OutputOptions.VIEW;
import static skyline.internal.job.option.PictureOptions.SIZE;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import skyline.internal.engine.Engine;
import skyline.internal.engine.Plan;
import skyline.internal.engine.Run;
import skyline.internal.job.Job;
import skyline.internal.job.Policy;
import skyline.internal.job.option.Option;
import skyline.internal.job.option.ServerOptions;
import skyline.internal.job.value.FileKind;
import skyline.internal.output.FileNames;
import skyline.internal.output.Formats;
import skyline.internal.platform.Natives;
import skyline.internal.platform.Os;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;
import skyline.internal.source.LoadedCalendar;

/** One run: writes the files, draws the text skyline and opens the viewer, as it is asked to. */
final class Command implements Reporter {
  private static final int MODEST_PIXELS = 4_000_000;

  private final Arguments given;
  private final Map<String, String> env;
  private final Console console;
  private final List<Path> files;
  private final List<String> heldNotes = new ArrayList<>();
  private boolean holdsNotes;

  Command(Arguments given, Map<String, String> env, Console console) {
    this.given = given;
    this.env = env;
    this.console = console;
    files = given.all(OUTPUT);
    // A text skyline goes above its summary.
    holdsNotes = given.has(ART_ONLY);
  }

  boolean opensViewer() {
    return given.has(VIEW) || (namesNoOutput() && Os.current().hasDisplay(env));
  }

  private boolean namesNoOutput() {
    return files.isEmpty() && !given.has(ART_ONLY);
  }

  void run() {
    for (Option<?> option : ServerOptions.OF_SERVE) {
      if (given.isGiven(option)) {
        throw new Misuse("--" + option.name() + " is for the server; add --serve");
      }
    }
    Job job = given.job();
    Plan plan = Plan.of(job, Policy.trusting(env), this);
    boolean writesPicture = namesNoOutput() && !opensViewer();
    IdleOptions.warnings(job, writesPicture ? List.of(Path.of(".png")) : files, opensViewer())
        .forEach(this::warn);
    if (given.has(VIEW) && Os.current() == Os.LINUX && !Os.LINUX.hasDisplay(env)) {
      throw new Failure(
          "--view needs a display, and DISPLAY is not set; -o city.html writes a page to turn in any browser, and -o city.png a picture");
    }
    if (drawsLittle(job)) {
      Natives.expectLittleDrawing();
    }
    LoadedCalendar calendar = FolderHint.around(job, this, () -> write(plan, writesPicture));
    if (opensViewer()) {
      plan.view(
          calendar,
          view ->
              console.print(
                  ViewCommand.of(job, view, FileNames.unused(FileNames.stem(calendar), ".png"))
                      + "\n"));
    }
  }

  private LoadedCalendar write(Plan plan, boolean writesPicture) {
    try (Engine engine = new Engine();
        Run run = engine.run(plan)) {
      Runtime.getRuntime()
          .addShutdownHook(
              new Thread(
                  () -> {
                    console.mute();
                    engine.close();
                    Natives.release();
                  }));
      run.write(files);
      if (holdsNotes) {
        console.print(plan.text(run.calendar()));
        holdsNotes = false;
        heldNotes.forEach(this::note);
      }
      if (writesPicture) {
        console.say("There is no display for the viewer, so here is a picture instead.");
        run.write(
            List.of(
                Path.of(
                    FileNames.stem(run.calendar())
                        + (plan.job().get(EACH) ? "-{name}" : "")
                        + (plan.themes().size() > 1 ? "-{theme}" : "")
                        + ".png")));
      }
      return run.calendar();
    }
  }

  private boolean drawsLittle(Job job) {
    return !opensViewer()
        && !job.get(EACH)
        && files.stream().map(Formats::kindOf).noneMatch(FileKind.ANIMATION::equals)
        && (!job.has(SIZE) || job.get(SIZE).pixels() <= MODEST_PIXELS);
  }

  @Override
  public void warn(String message) {
    console.warn(message);
  }

  @Override
  public void note(String line) {
    if (holdsNotes) {
      heldNotes.add(line);
    } else {
      console.say(Flags.in(line));
    }
  }

  @Override
  public void debug(String line) {
    if (given.has(DEBUG)) {
      console.say(line);
    }
  }

  @Override
  public void progress(String task, int done, int total) {
    console.progress(task, done, total);
  }
}
