/** GitHub, GitLab and Gitea. */
@NullMarked
package skyline.internal.source.forge;

import org.jspecify.annotations.NullMarked;
