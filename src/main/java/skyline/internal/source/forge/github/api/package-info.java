/** How GitHub is asked: logins, tokens, GraphQL queries, and several requests at a time. */
@NullMarked
package skyline.internal.source.forge.github.api;

import org.jspecify.annotations.NullMarked;
