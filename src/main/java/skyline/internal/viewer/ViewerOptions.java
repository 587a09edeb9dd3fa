package skyline.internal.viewer;

import java.util.List;
import skyline.internal.calendar.Statistics;
import skyline.internal.scene.City;
import skyline.internal.scene.Pose;
import skyline.internal.theme.ThemeOverrides;

/**
 * What the viewer shows, and how it starts.
 *
 * @param themes names or paths, the first to start with
 */
public record ViewerOptions(
    City city,
    Statistics stats,
    List<String> themes,
    ThemeOverrides style,
    Pose pose,
    int width,
    int height) {}
