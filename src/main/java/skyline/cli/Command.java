package skyline.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.InputStream;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import skyline.internal.calendar.Statistics;
import skyline.internal.layout.CityBuilder;
import skyline.internal.layout.Purpose;
import skyline.internal.layout.Scenes;
import skyline.internal.output.FileNames;
import skyline.internal.output.Outputs;
import skyline.internal.output.Size;
import skyline.internal.output.calendar.TextSkyline;
import skyline.internal.platform.Natives;
import skyline.internal.platform.Os;
import skyline.internal.report.Failure;
import skyline.internal.scene.Pose;
import skyline.internal.source.LoadedCalendar;
import skyline.internal.source.PreparedQuery;
import skyline.internal.source.Sources;
import skyline.internal.theme.Theme;
import skyline.internal.theme.Themes;
import skyline.internal.viewer.Viewer;
import skyline.internal.viewer.ViewerOptions;

/** One run: checks all that it can, then loads the calendar, writes the files, shows the city. */
final class Command {
  private static final Size WINDOW = new Size(1280, 720);

  private final Arguments given;
  private final Request request;
  private final Map<String, String> env;
  private final Console console;

  Command(Arguments given, Map<String, String> env, Console console) {
    this.given = given;
    this.env = env;
    this.console = console;
    request = Request.of(given);
  }

  boolean opensViewer() {
    return given.has(Flag.VIEW) || (namesNoOutput() && Os.current().hasDisplay(env));
  }

  private boolean namesNoOutput() {
    return !given.has(Flag.OUTPUT) && !given.has(Flag.ART_ONLY);
  }

  void run(InputStream stdin) {
    List<Theme> looks = request.looks();
    Scenes subject;
    String stem;
    try (Outputs outputs = outputs(given.all(Flag.OUTPUT), looks)) {
      outputs.prepare();
      CityBuilder builder = new CityBuilder(request.design(), console);
      PreparedQuery job =
          new Sources(env, Clock.system(ZoneId.systemDefault()), stdin, console)
              .prepare(request.query());
      if (given.has(Flag.VIEW) && Os.current() == Os.LINUX && !Os.LINUX.hasDisplay(env)) {
        throw new Failure(
            "--view needs a display, and DISPLAY is not set; use -o FILE.png to write a picture instead");
      }
      LoadedCalendar loaded = job.load();
      subject = builder.scenes(loaded.calendar(), loaded.label(), loaded.caption());
      stem = FileNames.stem(loaded.calendar().name(), loaded.slug());
      if (given.has(Flag.ART_ONLY)) {
        console.print(TextSkyline.draw(loaded.calendar(), request.design().weekStart()));
      }
      Summary.ofCalendar(loaded, Statistics.of(loaded.calendar()), console);
      Summary.ofFiles(outputs.write(subject, ""), subject, console);
    }
    if (opensViewer()) {
      view(subject, stem);
    } else if (namesNoOutput()) {
      console.say("There is no display for the viewer, so here is a picture instead.");
      try (Outputs outputs =
          outputs(List.of(stem + (looks.size() > 1 ? "-{theme}" : "") + ".png"), looks)) {
        outputs.prepare();
        Summary.ofFiles(outputs.write(subject, ""), subject, console);
      }
    }
  }

  /** Outputs that clean up after themselves on Ctrl-C too. */
  private Outputs outputs(List<String> names, List<Theme> looks) {
    Outputs outputs =
        new Outputs(
            names.stream().map(Path::of).toList(),
            looks,
            request.direction(),
            request.inputs(),
            env.getOrDefault("PATH", env.getOrDefault("Path", "")),
            console);
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  console.mute();
                  outputs.close();
                  Natives.release();
                }));
    return outputs;
  }

  private void view(Scenes subject, String stem) {
    Set<String> themes = new LinkedHashSet<>(request.themes());
    themes.addAll(Themes.NAMES);
    Size size = requireNonNullElse(request.direction().size(), WINDOW);
    ViewerOptions exhibit =
        new ViewerOptions(
            theme -> subject.scene(theme, Purpose.PICTURE),
            request.direction().overlay(),
            List.copyOf(themes),
            request.style().opaque(),
            request.direction().pose().over(Pose.HOME),
            size.width(),
            size.height());
    FrameTimes times = new FrameTimes();
    Viewer.run(exhibit, new Keepsakes(given, subject, Path.of(stem), console), times);
    if (given.has(Flag.DEBUG)) {
      console.say(times.toString());
    }
  }
}
