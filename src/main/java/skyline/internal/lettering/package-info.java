/** Lettering and logos as flat outlines. */
@NullMarked
package skyline.internal.lettering;

import org.jspecify.annotations.NullMarked;
