/** The window: turns the user's input into poses, and draws only while something changes. */
@NullMarked
package skyline.internal.viewer;

import org.jspecify.annotations.NullMarked;
