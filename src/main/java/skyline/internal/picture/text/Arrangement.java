package skyline.internal.picture.text;

import java.util.List;
import skyline.internal.picture.graphic.Box;
import skyline.internal.picture.graphic.Graphic;

/**
 * Text in its places, and the space that it leaves to the city.
 *
 * @param bounds what the city must stay in
 * @param above what it must stay under
 * @param below what it must stay over
 */
public record Arrangement(List<Graphic> graphics, Box bounds, List<Box> above, List<Box> below) {}
