/** Pixels to PNG, JPEG, GIF and video. */
@NullMarked
package skyline.image;

import org.jspecify.annotations.NullMarked;
