/** Lays a calendar out as a city: the plinth, the columns and the lettering. */
@NullMarked
package skyline.internal.layout;

import org.jspecify.annotations.NullMarked;
