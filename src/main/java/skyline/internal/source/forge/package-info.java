/** Finds the forge that a login or an address names. GitLab and Gitea are here, GitHub below. */
@NullMarked
package skyline.internal.source.forge;

import org.jspecify.annotations.NullMarked;
