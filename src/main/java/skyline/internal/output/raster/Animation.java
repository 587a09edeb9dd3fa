package skyline.internal.output.raster;

import skyline.internal.scene.Motion;

/**
 * One loop of a motion.
 *
 * @param mayDropFrames whether the number of frames is only the default, and not the user's
 */
public record Animation(Motion motion, int frames, double fps, boolean mayDropFrames) {}
