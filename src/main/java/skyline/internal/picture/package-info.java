/**
 * Composes a scene in a frame: the camera, and the text that is laid over it as outlines. {@link
 * skyline.internal.picture.Picture} is the way in.
 */
@NullMarked
package skyline.internal.picture;

import org.jspecify.annotations.NullMarked;
