/** Turns a city into triangles, for pictures and for printing. */
@NullMarked
package skyline.internal.mesh;

import org.jspecify.annotations.NullMarked;
