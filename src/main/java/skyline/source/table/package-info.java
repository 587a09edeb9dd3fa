/** CSV and its relatives, as people save them. */
@NullMarked
package skyline.source.table;

import org.jspecify.annotations.NullMarked;
