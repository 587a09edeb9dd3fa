/** Turns a city into triangles, for pictures and for printing. */
@NullMarked
package skyline.shape;

import org.jspecify.annotations.NullMarked;
