package skyline.internal.output.raster;

import org.jspecify.annotations.Nullable;
import skyline.internal.job.value.Size;

/**
 * What is known of a picture's file before its calendar is.
 *
 * @param name for messages
 * @param animation null for a still
 */
public record RasterTarget(
    RasterFormat format, String name, Size size, @Nullable Animation animation) {}
