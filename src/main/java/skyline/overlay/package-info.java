/** Flat text and cards to lay over a picture, as outlines. */
@NullMarked
package skyline.overlay;

import org.jspecify.annotations.NullMarked;
