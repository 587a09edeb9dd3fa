/** Theme files, and the user's changes to them. */
@NullMarked
package skyline.internal.theme;

import org.jspecify.annotations.NullMarked;
