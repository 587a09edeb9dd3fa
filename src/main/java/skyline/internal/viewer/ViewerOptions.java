package skyline.internal.viewer;

import static java.util.Objects.requireNonNullElse;
import static skyline.internal.job.option.ColorOptions.THEME;
import static skyline.internal.job.option.PictureOptions.SIZE;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import skyline.internal.job.Choices;
import skyline.internal.job.Job;
import skyline.internal.job.value.Size;
import skyline.internal.layout.Purpose;
import skyline.internal.layout.Scenes;
import skyline.internal.scene.PoseOptions;
import skyline.internal.scene.Scene;
import skyline.internal.theme.Theme;
import skyline.internal.theme.ThemeOverrides;
import skyline.internal.theme.Themes;

/**
 * What the viewer shows, and how it starts.
 *
 * @param scenes resolves the city in a theme
 * @param themes names or paths, the first to start with
 */
public record ViewerOptions(
    Function<Theme, Scene> scenes,
    List<String> themes,
    ThemeOverrides style,
    PoseOptions pose,
    Size size) {
  private static final Size WINDOW = new Size(1280, 720);

  /** The job's themes come first, and the built-in ones after them. */
  public static ViewerOptions of(Job job, Scenes scenes) {

    return new ViewerOptions(
        theme -> scenes.scene(theme, Purpose.PICTURE),
        Stream.concat(job.all(THEME).stream(), Themes.NAMES.stream()).distinct().toList(),
        Choices.overrides(job).opaque(),
        Choices.pose(job),
        requireNonNullElse(job.find(SIZE), WINDOW));
  }
}
