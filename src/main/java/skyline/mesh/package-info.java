/** Flat outlines and triangle meshes, in millimetres, wound counter-clockwise. */
@NullMarked
package skyline.mesh;

import org.jspecify.annotations.NullMarked;
