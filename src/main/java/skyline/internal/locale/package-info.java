/** Each language's words, and each locale's way to write numbers and dates. */
@NullMarked
package skyline.internal.locale;

import org.jspecify.annotations.NullMarked;
