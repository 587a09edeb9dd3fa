/** The commits of a local repository. */
@NullMarked
package skyline.source.git;

import org.jspecify.annotations.NullMarked;
