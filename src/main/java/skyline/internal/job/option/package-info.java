/** The table of options: one class for each group of the help. */
@NullMarked
package skyline.internal.job.option;

import org.jspecify.annotations.NullMarked;
