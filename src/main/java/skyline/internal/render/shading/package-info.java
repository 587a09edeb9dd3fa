/**
 * What the shaders are and what they are told about a scene, with no OpenGL and no camera. The
 * renderer uploads it, and the HTML page carries it.
 */
@NullMarked
package skyline.internal.render.shading;

import org.jspecify.annotations.NullMarked;
