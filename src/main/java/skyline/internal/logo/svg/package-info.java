/**
 * Reads an SVG file as painted shapes. {@link skyline.internal.logo.svg.SvgReader} is the way in.
 */
@NullMarked
package skyline.internal.logo.svg;

import org.jspecify.annotations.NullMarked;
