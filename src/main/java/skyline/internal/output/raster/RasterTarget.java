package skyline.internal.output.raster;

import org.jspecify.annotations.Nullable;

/**
 * What is known of a picture's file before its calendar is.
 *
 * @param name for messages
 * @param animation null for a still
 */
public record RasterTarget(
    RasterFormat format, String name, int width, int height, @Nullable Animation animation) {}
