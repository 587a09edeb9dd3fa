/** Writes the formats that are made of rendered pixels. */
@NullMarked
package skyline.internal.output.raster;

import org.jspecify.annotations.NullMarked;
