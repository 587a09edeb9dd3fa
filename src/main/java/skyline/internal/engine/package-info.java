/** Runs jobs, keeping between them what is slow to start. */
@NullMarked
package skyline.internal.engine;

import org.jspecify.annotations.NullMarked;
