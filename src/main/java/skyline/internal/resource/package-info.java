/** The files that are packed into the jar. */
@NullMarked
package skyline.internal.resource;

import org.jspecify.annotations.NullMarked;
