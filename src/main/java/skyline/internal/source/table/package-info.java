/** CSV and its relatives, as people save them. */
@NullMarked
package skyline.internal.source.table;

import org.jspecify.annotations.NullMarked;
