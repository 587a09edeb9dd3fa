/** GitHub's users, organisations and teams, and the two ways to their calendars. */
@NullMarked
package skyline.internal.source.forge.github;

import org.jspecify.annotations.NullMarked;
