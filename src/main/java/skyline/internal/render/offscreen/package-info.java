/** Turns pictures into rows of pixels, with no window. */
@NullMarked
package skyline.internal.render.offscreen;

import org.jspecify.annotations.NullMarked;
