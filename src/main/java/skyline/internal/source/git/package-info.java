/** The commits of a local repository. */
@NullMarked
package skyline.internal.source.git;

import org.jspecify.annotations.NullMarked;
