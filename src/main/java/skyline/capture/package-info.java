/** Turns shots and motions into rows of pixels, with no window. */
@NullMarked
package skyline.capture;

import org.jspecify.annotations.NullMarked;
