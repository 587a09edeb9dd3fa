/** Calendar files and standard input, known by their content. */
@NullMarked
package skyline.internal.source.file;

import org.jspecify.annotations.NullMarked;
