/** Theme files, read into looks. */
@NullMarked
package skyline.internal.theme;

import org.jspecify.annotations.NullMarked;
