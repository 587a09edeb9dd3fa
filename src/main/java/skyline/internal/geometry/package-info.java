/** Flat outlines and triangle meshes, in millimetres, wound counter-clockwise. */
@NullMarked
package skyline.internal.geometry;

import org.jspecify.annotations.NullMarked;
