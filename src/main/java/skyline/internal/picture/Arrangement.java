package skyline.internal.picture;

import java.util.ArrayList;
import java.util.List;

/**
 * Text in its places, and the space that it leaves to the city.
 *
 * @param bounds what the city must stay in
 * @param above the text that the city must stay under
 * @param below the text that it must stay over
 * @param beside the text that lies outside the bounds
 * @param clear the part of the bounds that is free of text whatever the words are
 */
record Arrangement(
    Box bounds, List<Graphic> above, List<Graphic> below, List<Graphic> beside, Box clear) {
  List<Graphic> graphics() {
    List<Graphic> all = new ArrayList<>(above);
    all.addAll(beside);
    all.addAll(below);
    all.removeIf(graphic -> graphic.fills().isEmpty());
    return List.copyOf(all);
  }
}
