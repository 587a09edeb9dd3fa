/** How a scene looks: colours, materials, lights, the backdrop, and the constants of shading. */
@NullMarked
package skyline.internal.scene.appearance;

import org.jspecify.annotations.NullMarked;
