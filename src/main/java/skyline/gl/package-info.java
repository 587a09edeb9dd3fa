/** One small class for each kind of OpenGL object. All need a current OpenGL 3.3 context. */
@NullMarked
package skyline.gl;

import org.jspecify.annotations.NullMarked;
