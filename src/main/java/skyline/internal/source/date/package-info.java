/** Dates and timestamps in their usual spellings, and the order of day and month in a file. */
@NullMarked
package skyline.internal.source.date;

import org.jspecify.annotations.NullMarked;
