/** Flat text and cards to lay over a picture, as outlines. */
@NullMarked
package skyline.internal.picture;

import org.jspecify.annotations.NullMarked;
