/** Days and counts: periods, the week grid, colour levels and statistics. */
@NullMarked
package skyline.calendar;

import org.jspecify.annotations.NullMarked;
