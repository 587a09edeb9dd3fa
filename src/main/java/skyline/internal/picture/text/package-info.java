/**
 * Arranges a card, a legend or statistics in a frame, and says what room is left to the city. Sizes
 * with no unit are in {@link skyline.internal.picture.text.TextStyle#cap}.
 */
@NullMarked
package skyline.internal.picture.text;

import org.jspecify.annotations.NullMarked;
