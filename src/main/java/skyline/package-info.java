/**
 * Skyline's Java API. Start with {@link skyline.Skyline}.
 *
 * <p>This package keeps working in later releases. Those below it are internal, and may change.
 */
@NullMarked
package skyline;

import org.jspecify.annotations.NullMarked;
