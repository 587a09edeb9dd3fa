/** Picks the writer for each file's name, and writes all the files or none. */
@NullMarked
package skyline.internal.output;

import org.jspecify.annotations.NullMarked;
