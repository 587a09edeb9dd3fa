/** Reads SVG and OBJ logos as outlines of one colour. */
@NullMarked
package skyline.internal.logo;

import org.jspecify.annotations.NullMarked;
