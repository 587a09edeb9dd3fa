/** What every source is asked, and what it answers. */
@NullMarked
package skyline.internal.source.contract;

import org.jspecify.annotations.NullMarked;
