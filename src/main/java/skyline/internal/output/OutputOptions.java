package skyline.internal.output;

import org.jspecify.annotations.Nullable;
import skyline.internal.output.raster.Animation;
import skyline.internal.picture.Overlay;
import skyline.internal.scene.PoseOptions;

/**
 * The user's choices about what is made of a scene.
 *
 * @param size null leaves it to each format
 * @param each writes the files once for each part
 */
public record OutputOptions(
    PoseOptions pose,
    @Nullable Size size,
    Overlay overlay,
    Animation animation,
    int filaments,
    boolean each) {}
