/** A job as a value, and the policy that says what it may do. */
@NullMarked
package skyline.internal.job;

import org.jspecify.annotations.NullMarked;
