/** Gets an OpenGL 3.3 core context, with or without a window, on each operating system. */
@NullMarked
package skyline.internal.platform;

import org.jspecify.annotations.NullMarked;
