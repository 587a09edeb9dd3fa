/**
 * Immutable values that say what is shown: the city, its appearance and the camera. Millimetres, Z
 * up, the front facing -Y.
 */
@NullMarked
package skyline.internal.scene;

import org.jspecify.annotations.NullMarked;
