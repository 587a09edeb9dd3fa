/** What options hold, where no package below has a type for it. */
@NullMarked
package skyline.internal.job.value;

import org.jspecify.annotations.NullMarked;
