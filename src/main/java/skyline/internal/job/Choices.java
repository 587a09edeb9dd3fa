package skyline.internal.job;

import static skyline.internal.job.option.ColorOptions.BACKGROUND;
import static skyline.internal.job.option.ColorOptions.COLOR;
import static skyline.internal.job.option.ColorOptions.LIGHTS;
import static skyline.internal.job.option.ColorOptions.MOVE_LIGHT;
import static skyline.internal.job.option.PictureOptions.FACTS;
import static skyline.internal.job.option.PictureOptions.PAN;
import static skyline.internal.job.option.PictureOptions.PITCH;
import static skyline.internal.job.option.PictureOptions.PROJECTION;
import static skyline.internal.job.option.PictureOptions.YAW;
import static skyline.internal.job.option.PictureOptions.ZOOM;
import static skyline.internal.job.option.SourceOptions.ADD;
import static skyline.internal.job.option.SourceOptions.DEMO;
import static skyline.internal.job.option.SourceOptions.SOURCE;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import skyline.internal.calendar.Fact;
import skyline.internal.job.value.Background;
import skyline.internal.job.value.Pair;
import skyline.internal.report.Misuse;
import skyline.internal.scene.PoseOptions;
import skyline.internal.scene.appearance.Light;
import skyline.internal.theme.ThemeOverrides;

/** Gathers a job's options into the values that the packages below it take. */
public final class Choices {
  private Choices() {}

  /** A comma parts two themes. */
  public static List<String> themesIn(List<String> typed) {
    return Stream.of(String.join(",", typed).split(",", -1)).map(String::strip).toList();
  }

  /** The first source and those that are added, as typed. The demo is none of them. */
  public static List<String> sources(Job job) {
    if (job.get(DEMO) && job.has(SOURCE)) {
      throw new Misuse("give a source or `demo`, not both; `add` sums in another source");
    }
    List<String> sources = new ArrayList<>(job.get(DEMO) ? List.of() : job.all(SOURCE));
    sources.addAll(job.all(ADD));
    return sources;
  }

  /** Whether the count of people is among the facts that it asks for. */
  public static boolean namesPeople(Job job) {
    return job.has(FACTS) && job.get(FACTS).contains(Fact.Kind.PEOPLE);
  }

  public static PoseOptions pose(Job job) {
    Pair pan = job.get(PAN);
    boolean orthographic = job.get(PROJECTION).equals("orthographic");
    return new PoseOptions(
        job.find(YAW), job.find(PITCH), job.get(ZOOM), pan.first(), pan.second(), orthographic);
  }

  public static ThemeOverrides overrides(Job job) {
    Background background = job.find(BACKGROUND);
    Pair move = job.get(MOVE_LIGHT);
    return new ThemeOverrides(
        job.find(COLOR),
        background == null ? null : background.color(),
        background != null && background.color() == null,
        job.has(LIGHTS) ? Light.Kind.valueOf(job.get(LIGHTS).toUpperCase(Locale.ROOT)) : null,
        move.first(),
        move.second());
  }
}
