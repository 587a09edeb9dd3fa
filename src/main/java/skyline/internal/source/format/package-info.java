/** Parsers of ready-made calendars, whether they come from a file or from a forge. */
@NullMarked
package skyline.internal.source.format;

import org.jspecify.annotations.NullMarked;
