/** One writer per model, vector or calendar format. None of them loads OpenGL. */
@NullMarked
package skyline.internal.output.model;

import org.jspecify.annotations.NullMarked;
