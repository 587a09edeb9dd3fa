/** Calendar files and standard input, known by their content. */
@NullMarked
package skyline.source.file;

import org.jspecify.annotations.NullMarked;
