/** Fetches and drawings: their queues, their deadlines and their caches. */
@NullMarked
package skyline.internal.server.work;

import org.jspecify.annotations.NullMarked;
