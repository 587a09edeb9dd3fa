/** Days and counts: periods, the week grid, colour levels and statistics. */
@NullMarked
package skyline.internal.calendar;

import org.jspecify.annotations.NullMarked;
