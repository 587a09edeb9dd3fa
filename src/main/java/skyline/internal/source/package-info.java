/** From the sources and the period that the user typed to one calendar. */
@NullMarked
package skyline.internal.source;

import org.jspecify.annotations.NullMarked;
