/** Finds other programs. */
@NullMarked
package skyline.internal.process;

import org.jspecify.annotations.NullMarked;
