/** Writes the interactive page. It needs no OpenGL. */
@NullMarked
package skyline.internal.output.page;

import org.jspecify.annotations.NullMarked;
