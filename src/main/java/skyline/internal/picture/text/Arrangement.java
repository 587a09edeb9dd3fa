package skyline.internal.picture.text;

import java.util.List;
import skyline.internal.picture.graphic.Box;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.picture.graphic.Mirroring;

/**
 * Text in its places, and the space that it leaves to the city.
 *
 * @param bounds what the city must stay in
 * @param above what it must stay under
 * @param below what it must stay over
 */
public record Arrangement(List<Graphic> graphics, Box bounds, List<Box> above, List<Box> below) {
  Arrangement mirrored(int width) {
    return new Arrangement(
        graphics.stream().map(graphic -> Mirroring.of(graphic, width)).toList(),
        Mirroring.of(bounds, width),
        above.stream().map(box -> Mirroring.of(box, width)).toList(),
        below.stream().map(box -> Mirroring.of(box, width)).toList());
  }
}
