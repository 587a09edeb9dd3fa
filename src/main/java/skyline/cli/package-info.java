/** The command line: options and wiring, and the only code that prints or exits. */
@NullMarked
package skyline.cli;

import org.jspecify.annotations.NullMarked;
