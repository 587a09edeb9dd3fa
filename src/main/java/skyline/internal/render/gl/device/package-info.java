/** One small class for each kind of OpenGL object. All need a current OpenGL 3.3 context. */
@NullMarked
package skyline.internal.render.gl.device;

import org.jspecify.annotations.NullMarked;
