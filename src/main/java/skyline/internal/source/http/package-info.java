/** One HTTP policy for every forge: deadlines, retries, limits and proxies. */
@NullMarked
package skyline.internal.source.http;

import org.jspecify.annotations.NullMarked;
