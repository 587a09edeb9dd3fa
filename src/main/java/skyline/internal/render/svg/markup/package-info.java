/** Writes compact SVG: elements, paths, definitions and shared gradients. Knows no city. */
@NullMarked
package skyline.internal.render.svg.markup;

import org.jspecify.annotations.NullMarked;
