package skyline.internal.engine;

import static skyline.internal.job.option.ColorOptions.THEME;
import static skyline.internal.job.option.ModelOptions.WEEK_START;
import static skyline.internal.job.option.PictureOptions.MARK;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import skyline.internal.calendar.Calendar;
import skyline.internal.job.Choices;
import skyline.internal.job.Job;
import skyline.internal.job.Policy;
import skyline.internal.layout.CityBuilder;
import skyline.internal.layout.Scenes;
import skyline.internal.output.FileNames;
import skyline.internal.output.calendar.TextSkyline;
import skyline.internal.platform.Natives;
import skyline.internal.report.Reporter;
import skyline.internal.source.ChosenMarks;
import skyline.internal.source.LoadedCalendar;
import skyline.internal.theme.Theme;
import skyline.internal.theme.ThemeOverrides;
import skyline.internal.theme.Themes;
import skyline.internal.viewer.FrameTimes;
import skyline.internal.viewer.Viewer;
import skyline.internal.viewer.ViewerExports;
import skyline.internal.viewer.ViewerOptions;

/**
 * A job that its policy allows, with its themes, font and logo read, so that a mistake shows before
 * any fetch. Immutable, so it can be run often and on any thread.
 */
public record Plan(
    Job job,
    Policy policy,
    Reporter reporter,
    List<Theme> themes,
    CityBuilder cities,
    Map<String, Theme> themesAsRead) {
  public static Plan of(Job job, Policy policy, Reporter reporter) {
    Natives.configure();
    return new Plan(
            Job.DEFAULT,
            policy,
            reporter,
            List.of(),
            new CityBuilder(Job.DEFAULT, reporter),
            Map.of())
        .with(job, policy, reporter);
  }

  /** Another job's, which may use the files that this one has read, whatever its own policy. */
  public Plan with(Job other, Policy its, Reporter told) {
    if (!job.files().containsAll(other.files())) {
      its.require(Policy.Permission.FILES);
    }
    its.limit(Policy.Cost.THEMES, other.all(THEME).size());
    its.limit(Policy.Cost.MARKS, other.all(MARK).size());
    Map<String, Theme> read = new HashMap<>(themesAsRead);
    ThemeOverrides overrides = Choices.overrides(other);
    List<Theme> changed =
        other.all(THEME).stream()
            .map(name -> overrides.applyTo(read.computeIfAbsent(name, Themes::load)))
            .toList();
    return new Plan(other, its, told, changed, cities.with(other, told), Map.copyOf(read));
  }

  /** The same look for other days. The query holds only options that say what to read. */
  public Plan reading(Job query) {
    return new Plan(job.and(query), policy, reporter, themes, cities, themesAsRead);
  }

  /** What may be read, as paths. Standard input may be a redirected file. */
  List<String> inputs() {
    return Stream.concat(
            job.files().stream(),
            Choices.sources(job).stream().map(source -> source.equals("-") ? "/dev/stdin" : source))
        .toList();
  }

  Scenes scenes(LoadedCalendar loaded) {
    policy.limit(loaded.calendar().range());
    Calendar marked = ChosenMarks.on(loaded.calendar(), job.all(MARK), reporter);
    return cities.scenes(marked, loaded.label(), cities.phrases().period(marked));
  }

  /** What the work of drawing that calendar grows with. */
  public long blocks(LoadedCalendar loaded) {
    return scenes(loaded).blocks();
  }

  public boolean canLetter(String text) {
    return cities.canLetter(text);
  }

  public String text(LoadedCalendar loaded) {
    return TextSkyline.draw(loaded.calendar(), job.get(WEEK_START));
  }

  /** Returns when the window is closed. It has a context of its own, so it needs no engine. */
  public void view(LoadedCalendar loaded, Consumer<Map<String, String>> onCopy) {
    Scenes scenes = scenes(loaded);
    FrameTimes times = new FrameTimes();
    Viewer.run(
        ViewerOptions.of(job, scenes),
        new ViewerExports(scenes, FileNames.stem(loaded), reporter::note, onCopy),
        times);
    reporter.debug(times.toString());
  }
}
