/** Requests and replies, and the memory that slow clients may hold. */
@NullMarked
package skyline.internal.server.http;

import org.jspecify.annotations.NullMarked;
