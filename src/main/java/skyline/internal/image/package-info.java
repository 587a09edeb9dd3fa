/** Pixels to PNG, JPEG, GIF and video. */
@NullMarked
package skyline.internal.image;

import org.jspecify.annotations.NullMarked;
