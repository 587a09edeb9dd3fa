/**
 * The rules by which rows of cells become a calendar: one reading, or a refusal that names each.
 */
@NullMarked
package skyline.internal.source.table;

import org.jspecify.annotations.NullMarked;
