package skyline.internal.render.shading;

/**
 * What a frame's camera, size and text decide about its passes. {@link Passes#options} chooses
 * them.
 *
 * @param textAreas how many areas the backdrop is kept plain in
 * @param narrowColumns whether the columns are lit at their corners alone
 * @param mirrorBlurs 1 or 2
 */
public record PassOptions(
    int textAreas, boolean aboveFloor, boolean narrowColumns, int mirrorBlurs, int bloomBlurs) {
  /** For passes that are listed before there is a camera. They suit a desktop's window. */
  public static final PassOptions ANY_CAMERA = new PassOptions(0, true, false, 1, 6);
}
