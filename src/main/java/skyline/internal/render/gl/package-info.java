/** Draws a city with OpenGL into a framebuffer. Knows no window and no file. */
@NullMarked
package skyline.internal.render.gl;

import org.jspecify.annotations.NullMarked;
