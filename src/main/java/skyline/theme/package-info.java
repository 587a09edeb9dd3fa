/** Theme files, read into looks. */
@NullMarked
package skyline.theme;

import org.jspecify.annotations.NullMarked;
