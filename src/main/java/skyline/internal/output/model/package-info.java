/** One writer per 3D model format. None of them loads OpenGL. */
@NullMarked
package skyline.internal.output.model;

import org.jspecify.annotations.NullMarked;
