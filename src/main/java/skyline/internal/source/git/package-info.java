/** The commits of local repositories, each counted once. */
@NullMarked
package skyline.internal.source.git;

import org.jspecify.annotations.NullMarked;
