/** Serves the studio, and pages and files by their addresses. */
@NullMarked
package skyline.internal.server;

import org.jspecify.annotations.NullMarked;
