/** How any package tells the user something without printing it. */
@NullMarked
package skyline.report;

import org.jspecify.annotations.NullMarked;
