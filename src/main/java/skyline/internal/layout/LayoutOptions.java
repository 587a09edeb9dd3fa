package skyline.internal.layout;

import java.nio.file.Path;
import java.time.DayOfWeek;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;

/**
 * The user's choices about the city's shape. Null leaves a choice to Skyline.
 *
 * @param back the lettering on the back, in place of the total
 * @param logo a file's path, or "none"
 * @param maxCount the count that stands at full height
 * @param widthMm the length of the plinth's foot
 * @param heightMm the height of the tallest column
 * @param compare gives each part a strip of its own
 */
public record LayoutOptions(
    @Nullable String label,
    @Nullable String caption,
    @Nullable String back,
    @Nullable String logo,
    @Nullable Path font,
    Relief relief,
    Scale scale,
    @Nullable Amount maxCount,
    @Nullable Double widthMm,
    @Nullable Double heightMm,
    @Nullable Double gapMm,
    DayOfWeek weekStart,
    boolean compare) {}
