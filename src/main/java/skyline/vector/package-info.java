/** Pictures made of shaded polygons, with no OpenGL: the SVG, and a model's thumbnail. */
@NullMarked
package skyline.vector;

import org.jspecify.annotations.NullMarked;
