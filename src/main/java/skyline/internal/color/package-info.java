/** Colours as CSS writes them. */
@NullMarked
package skyline.internal.color;

import org.jspecify.annotations.NullMarked;
