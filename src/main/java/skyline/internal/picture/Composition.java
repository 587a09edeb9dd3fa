package skyline.internal.picture;

import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.picture.graphic.Box;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.scene.Framing;
import skyline.internal.scene.Pose;

/**
 * Where a picture's camera, text and flag go.
 *
 * @param bounds what the flag must stay in
 */
record Composition(
    Pose pose, Framing framing, List<Graphic> graphics, @Nullable Flag flag, Box bounds) {
  /** The other, if it shows the city more than that many times as large. */
  Composition or(Composition other, double times) {
    return other.framing.heightsPerMm() > times * framing.heightsPerMm() ? other : this;
  }
}
