/** Text, workbooks and lists of JSON records, each as rows of cells. */
@NullMarked
package skyline.internal.source.sheet;

import org.jspecify.annotations.NullMarked;
