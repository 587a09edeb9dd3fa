/** Lettering and logos as flat outlines. */
@NullMarked
package skyline.text;

import org.jspecify.annotations.NullMarked;
