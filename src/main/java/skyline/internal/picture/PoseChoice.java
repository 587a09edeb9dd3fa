package skyline.internal.picture;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.scene.City;
import skyline.internal.scene.Motion;
import skyline.internal.scene.Pose;

/** The angles that suit a city and a frame: frontal in a banner, steep and diagonal in a story. */
public final class PoseChoice {
  /** A frame's aspect, then the yaw and pitch for a year in it, from narrow to wide. */
  private static final double[][] BY_ASPECT = {
    {0.56, -54, 46},
    {1, -36, 33},
    {1.5, Pose.HOME.yawDegrees(), Pose.HOME.pitchDegrees()},
    {2, Pose.HOME.yawDegrees(), Pose.HOME.pitchDegrees()},
    {3.2, -8, 21},
    {6, -6, 19}
  };

  private static final int FLATTER_POSES = 3;
  private static final double FLATTER = 1.15;

  private PoseChoice() {}

  public static Pose of(City city, double aspect, @Nullable Motion motion) {
    int next = 1;
    while (next < BY_ASPECT.length - 1 && BY_ASPECT[next][0] < aspect) {
      next++;
    }
    double[] from = BY_ASPECT[next - 1];
    double[] to = BY_ASPECT[next];
    double along = share(aspect, from[0], to[0]);
    double yaw = from[1] + along * (to[1] - from[1]);
    double pitch = from[2] + along * (to[2] - from[2]);
    return Pose.HOME.turnedTo(Math.rint(yaw), Math.rint(pitch));
  }

  /**
   * The pose for the frame, then flatter ones, for when text leaves the city less of its height. An
   * orbit is seen from every side, so none would help it.
   */
  static List<Pose> candidates(City city, double aspect, @Nullable Motion motion) {
    List<Pose> poses = new ArrayList<>(List.of(of(city, aspect, motion)));
    for (int i = 0; i < FLATTER_POSES && motion != Motion.ORBIT; i++) {
      aspect *= FLATTER;
      poses.add(of(city, aspect, motion));
    }
    return poses;
  }

  private static double share(double value, double from, double to) {
    return org.joml.Math.clamp(0, 1, (value - from) / (to - from));
  }
}
