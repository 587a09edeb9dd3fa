/** Lays a calendar out as a city: the plinth, the columns and the lettering. */
@NullMarked
package skyline.model;

import org.jspecify.annotations.NullMarked;
