/** Flat graphics: text and shapes as outlines in their inks, and as pixels. */
@NullMarked
package skyline.internal.picture.graphic;

import org.jspecify.annotations.NullMarked;
