/** Where a run's files go, all or none: to the disk, or to memory. */
@NullMarked
package skyline.internal.output.sink;

import org.jspecify.annotations.NullMarked;
