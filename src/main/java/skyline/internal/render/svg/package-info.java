/** Pictures made of shaded polygons, with no OpenGL: the SVG, and a model's thumbnail. */
@NullMarked
package skyline.internal.render.svg;

import org.jspecify.annotations.NullMarked;
