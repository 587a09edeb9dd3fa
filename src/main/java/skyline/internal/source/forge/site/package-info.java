/** What every forge has: an address, and users. */
@NullMarked
package skyline.internal.source.forge.site;

import org.jspecify.annotations.NullMarked;
