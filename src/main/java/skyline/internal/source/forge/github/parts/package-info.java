/** Splits a GitHub calendar by kind, language or repository, from the lists of contributions. */
@NullMarked
package skyline.internal.source.forge.github.parts;

import org.jspecify.annotations.NullMarked;
