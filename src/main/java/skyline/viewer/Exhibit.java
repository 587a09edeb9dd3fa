package skyline.viewer;

import java.util.List;
import skyline.calendar.Statistics;
import skyline.scene.City;
import skyline.scene.Pose;
import skyline.theme.Style;

/**
 * What the viewer shows, and how it starts.
 *
 * @param themes names or paths, the first to start with
 */
public record Exhibit(
    City city,
    Statistics stats,
    List<String> themes,
    Style style,
    Pose pose,
    int width,
    int height) {}
