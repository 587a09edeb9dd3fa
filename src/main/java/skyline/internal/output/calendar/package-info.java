/** Writes a calendar as data or as text. */
@NullMarked
package skyline.internal.output.calendar;

import org.jspecify.annotations.NullMarked;
