package skyline;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import skyline.internal.calendar.Wording;
import skyline.internal.layout.CityBuilder;
import skyline.internal.layout.LayoutOptions;
import skyline.internal.layout.Purpose;
import skyline.internal.layout.Scenes;
import skyline.internal.output.Formats;
import skyline.internal.output.OutputOptions;
import skyline.internal.output.Outputs;
import skyline.internal.output.Size;
import skyline.internal.output.Summary;
import skyline.internal.output.Written;
import skyline.internal.output.calendar.TextSkyline;
import skyline.internal.process.SearchPath;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;
import skyline.internal.source.LoadedCalendar;
import skyline.internal.source.Sources;
import skyline.internal.theme.Theme;
import skyline.internal.theme.ThemeOverrides;
import skyline.internal.theme.Themes;
import skyline.internal.viewer.FrameTimes;
import skyline.internal.viewer.Viewer;
import skyline.internal.viewer.ViewerExports;
import skyline.internal.viewer.ViewerOptions;

/** The steps behind the API: load a calendar, lay it out, then write or show it. */
final class Pipeline {
  private static final Size WINDOW = new Size(1280, 720);

  private final Listener listener;
  private final Reporter reporter;
  private final Map<String, String> env;
  private final List<String> themeNames;
  private final ThemeOverrides overrides;
  private final List<Theme> themes;
  private final LayoutOptions layout;
  private final CityBuilder cities;
  private final OutputOptions options;
  private final List<String> inputs;
  private final Set<Outputs> underWay = ConcurrentHashMap.newKeySet();

  Pipeline(Settings settings) {
    listener = settings.listener;
    reporter = new ListenerReporter(listener);
    env = settings.environment;
    themeNames = settings.themes;
    overrides = settings.overrides();
    themes = themeNames.stream().map(name -> overrides.applyTo(Themes.load(name))).toList();
    layout = settings.layout();
    cities = new CityBuilder(layout, reporter);
    options = settings.output();
    inputs = settings.inputs();
  }

  private record ListenerReporter(Listener listener) implements Reporter {
    @Override
    public void warn(String message) {
      listener.warning(message);
    }

    @Override
    public void progress(String task, int done, int total) {
      listener.progress(task, done, total);
    }
  }

  Contributions load(Query query) {
    LoadedCalendar loaded =
        new Sources(env, Clock.system(ZoneId.systemDefault()), System.in, reporter)
            .prepare(query.toSourceQuery(layout.compare() || options.each()))
            .load();
    Summary.ofCalendar(loaded).forEach(listener::note);
    return new Contributions(loaded, query.inputs());
  }

  Contributions write(Query query, List<Path> files) {
    return withOutputs(
        files,
        query.inputs(),
        outputs -> {
          Contributions contributions = load(query);
          fill(outputs, contributions);
          return contributions;
        });
  }

  List<Path> write(Contributions contributions, List<Path> files) {
    return withOutputs(files, contributions.inputs(), outputs -> fill(outputs, contributions));
  }

  /** Writes a file in a scratch folder, whose name is not worth a note. */
  Path writeOne(Contributions contributions, String format, Path folder) {
    String extension = format.toLowerCase(Locale.ROOT);
    if (Formats.ALL.stream().noneMatch(known -> known.extensions().contains(extension))) {
      throw new Misuse(
          "there is no format "
              + Wording.quoted(format)
              + "; give one of "
              + Formats.list().replace(".", ""));
    }
    Path file = folder.resolve("skyline." + extension);
    if (options.each() || (themes.size() > 1 && Formats.of(file.toString()).showsOneTheme())) {
      throw new Misuse("a stream holds one file: give one `theme`, and leave `each` off");
    }
    withOutputs(
        List.of(file),
        List.of(),
        outputs -> outputs.write(scenes(contributions), contributions.loaded().slug()));
    return file;
  }

  private <T> T withOutputs(List<Path> files, List<String> sources, Function<Outputs, T> work) {
    List<Path> read =
        Stream.concat(inputs.stream(), sources.stream())
            .filter(name -> new File(name).isFile())
            .map(Path::of)
            .toList();
    Outputs outputs = new Outputs(files, themes, options, read, SearchPath.of(env), reporter);
    underWay.add(outputs);
    try (outputs) {
      outputs.prepare();
      return work.apply(outputs);
    } catch (RuntimeException e) {
      // Work that is cut short fails wherever it happens to be.
      throw underWay.contains(outputs) ? e : new Failure("the write was cancelled", e);
    } finally {
      underWay.remove(outputs);
    }
  }

  private List<Path> fill(Outputs outputs, Contributions contributions) {
    List<Written> written = outputs.write(scenes(contributions), contributions.loaded().slug());
    Summary.ofFiles(written).forEach(listener::note);
    return written.stream().flatMap(target -> target.files().stream()).toList();
  }

  void cancel() {
    for (Outputs outputs : List.copyOf(underWay)) {
      underWay.remove(outputs);
      outputs.close();
    }
  }

  String text(Contributions contributions) {
    return TextSkyline.draw(contributions.loaded().calendar(), layout.weekStart());
  }

  void view(Contributions contributions, Consumer<Map<String, String>> onCopy) {
    Set<String> cycle = new LinkedHashSet<>(themeNames);
    cycle.addAll(Themes.NAMES);
    Size size = requireNonNullElse(options.size(), WINDOW);
    Scenes scenes = scenes(contributions);
    FrameTimes times = new FrameTimes();
    Viewer.run(
        new ViewerOptions(
            theme -> scenes.scene(theme, Purpose.PICTURE),
            List.copyOf(cycle),
            overrides.opaque(),
            options.pose(),
            size.width(),
            size.height()),
        new ViewerExports(scenes, contributions.fileStem(), listener::note, onCopy),
        times);
    listener.debug(times.toString());
  }

  private Scenes scenes(Contributions contributions) {
    LoadedCalendar loaded = contributions.loaded();
    return cities.scenes(loaded.calendar(), loaded.label(), loaded.caption());
  }
}
