/** What every reader stands on: a document, its numbers and its JSON, and how it is refused. */
@NullMarked
package skyline.internal.source.text;

import org.jspecify.annotations.NullMarked;
