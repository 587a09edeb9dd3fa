/** GitHub, GitLab and Gitea. */
@NullMarked
package skyline.source.forge;

import org.jspecify.annotations.NullMarked;
