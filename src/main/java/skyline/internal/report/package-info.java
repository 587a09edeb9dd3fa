/** How any package tells the user something without printing it. */
@NullMarked
package skyline.internal.report;

import org.jspecify.annotations.NullMarked;
