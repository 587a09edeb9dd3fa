/** The window: turns the user's input into poses, and draws only while something changes. */
@NullMarked
package skyline.viewer;

import org.jspecify.annotations.NullMarked;
