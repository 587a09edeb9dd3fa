package skyline.internal.scene;

/**
 * Where the camera stands.
 *
 * @param yawDegrees around the city: 0 is in front, negative to the left
 * @param pitchDegrees above the floor: 90 looks straight down
 * @param zoom 1 fits the city in the frame
 * @param panX moves the camera right, in heights of the frame at zoom 1
 * @param panY moves the camera up, likewise
 */
public record Pose(
    double yawDegrees,
    double pitchDegrees,
    double zoom,
    double panX,
    double panY,
    boolean orthographic) {
  public static final Pose HOME = new Pose(-24, 25, 1, 0, 0, false);
  public static final double LEAST_ZOOM = 0.1;
  public static final double MOST_ZOOM = 50;

  public Pose turnedTo(double yaw, double pitch) {
    return new Pose(yaw, pitch, zoom, panX, panY, orthographic);
  }

  /** Whether it looks in the other's direction. */
  public boolean looksAs(Pose other) {
    return yawDegrees == other.yawDegrees && pitchDegrees == other.pitchDegrees;
  }

  public Pose framedAt(double newZoom, double x, double y) {
    return new Pose(yawDegrees, pitchDegrees, newZoom, x, y, orthographic);
  }
}
