/** The city as it is laid out, and what every renderer works out from its shape. */
@NullMarked
package skyline.internal.scene.city;

import org.jspecify.annotations.NullMarked;
