/** Programming languages: Linguist's names and colours, and which files are whose. */
@NullMarked
package skyline.internal.language;

import org.jspecify.annotations.NullMarked;
