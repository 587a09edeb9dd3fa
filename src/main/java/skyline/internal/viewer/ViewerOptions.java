package skyline.internal.viewer;

import java.util.List;
import java.util.function.Function;
import skyline.internal.scene.PoseOptions;
import skyline.internal.scene.Scene;
import skyline.internal.theme.Theme;
import skyline.internal.theme.ThemeOverrides;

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
    int width,
    int height) {}
