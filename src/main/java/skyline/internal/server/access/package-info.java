/** What an address asks for, and whether a visitor may have it. */
@NullMarked
package skyline.internal.server.access;

import org.jspecify.annotations.NullMarked;
