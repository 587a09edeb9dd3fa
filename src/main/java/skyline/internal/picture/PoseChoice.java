package skyline.internal.picture;

import static org.joml.Math.clamp;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.scene.Motion;
import skyline.internal.scene.Pose;
import skyline.internal.scene.PoseOptions;
import skyline.internal.scene.city.City;

/**
 * The angles that suit a city and a frame. They lay the city's long side along the frame's, and
 * look down far enough for strips to read apart. Each table runs from narrow frames to wide.
 */
public final class PoseChoice {
  private static final Angles[] ONE_STRIP = {
    new Angles(0.56, -57, 38),
    new Angles(1, -37, 31),
    new Angles(1.5, Pose.HOME.yawDegrees(), Pose.HOME.pitchDegrees()),
    new Angles(2, Pose.HOME.yawDegrees(), Pose.HOME.pitchDegrees()),
    new Angles(3.2, -10, 20),
    new Angles(5, -7, 16)
  };
  private static final Angles[] A_FEW_STRIPS = {
    new Angles(0.56, -40, 50), new Angles(1, -28, 43), new Angles(3.2, -10, 35)
  };

  private static final Angles[] TWO_STRIPS = {
    new Angles(0.56, -46, 46),
    new Angles(1, -30, 39),
    new Angles(1.8, -15, 35),
    new Angles(3.2, -8, 31)
  };

  /** Wide frames look along the streets, with the strips' names in front. */
  private static final Angles[] DEEP = {
    new Angles(0.56, -20, 42),
    new Angles(0.9, -30, 37),
    new Angles(1.2, -52, 31),
    new Angles(1.8, -57, 28),
    new Angles(3.2, -68, 22)
  };

  /** A few weeks are about as long as they are deep, so no frame has a better side for them. */
  private static final Angles[] SHORT = {
    new Angles(0.56, -30, 40), new Angles(1, -26, 33), new Angles(3.2, -22, 26)
  };

  /** Years are read from left to right, so they are seen more from the front. */
  private static final Angles[] TIMELINE = {
    new Angles(0.56, -52, 34),
    new Angles(1, -30, 27),
    new Angles(1.8, -13, 19),
    new Angles(3.2, -7, 15)
  };

  private static final Angles[] LANES = {
    new Angles(0.56, -22, 52),
    new Angles(1, -14, 42),
    new Angles(1.8, -10, 36),
    new Angles(3.2, -8, 30)
  };

  /** How much wider than the frame the room that text leaves may be. */
  private static final double[] ROOM_ASPECTS = {1, 1.15, 1.32, 1.52, 0.65};

  /** An orbit is seen from every side, so only a much lower pitch wins it room. */
  private static final double[] ROOM_ASPECTS_IN_ORBIT = {1, 2.5};

  /** Depths, as shares of a city's length. */
  private static final double SLENDER = 0.5;

  private static final double DEEP_FROM = 1.1;

  /** In degrees, for a frame of that width over its height. */
  private record Angles(double aspect, double yaw, double pitch) {}

  private PoseChoice() {}

  public static Pose of(City city, double aspect, @Nullable Motion motion) {
    Angles[] table = tableFor(city);
    int next = 1;
    while (next < table.length - 1 && table[next].aspect < aspect) {
      next++;
    }
    Angles from = table[next - 1];
    Angles to = table[next];
    double along = clamp(0, 1, (aspect - from.aspect) / (to.aspect - from.aspect));
    double yaw = Math.rint(from.yaw + along * (to.yaw - from.yaw));
    double pitch = Math.rint(from.pitch + along * (to.pitch - from.pitch));
    // An orbit's first frame is its thumbnail, and no yaw that it starts from wins room.
    return Pose.HOME.turnedTo(motion == Motion.ORBIT ? Pose.HOME.yawDegrees() : yaw, pitch);
  }

  /**
   * The pose for the frame, then those for the shapes that text may leave of it. Under mirrored
   * text, the city climbs the other way.
   */
  static List<Pose> candidates(
      City city, double aspect, @Nullable Motion motion, PoseOptions user, boolean mirrored) {
    List<Pose> poses = new ArrayList<>();
    for (double wider : motion == Motion.ORBIT ? ROOM_ASPECTS_IN_ORBIT : ROOM_ASPECTS) {
      Pose usual = of(city, aspect * wider, motion);
      Pose pose =
          user.over(mirrored ? usual.turnedTo(-usual.yawDegrees(), usual.pitchDegrees()) : usual);
      // A steeper view makes a slender city larger only by flattening its peaks.
      if ((wider >= 1 || !isSlender(city)) && poses.stream().noneMatch(pose::looksAs)) {
        poses.add(pose);
      }
    }
    return poses;
  }

  static boolean isSlender(City city) {
    return depth(city) < SLENDER;
  }

  /** As a share of its length. */
  private static double depth(City city) {
    return city.plinth().topDepthMm() / city.plinth().topLengthMm();
  }

  private static Angles[] tableFor(City city) {

    if (city.isTimeline()) {
      return city.strips().size() == 1 ? TIMELINE : LANES;
    }
    if (city.strips().size() == 2 && isSlender(city)) {
      return TWO_STRIPS;
    }
    if (city.strips().size() == 1) {
      return isSlender(city) ? ONE_STRIP : SHORT;
    }
    return depth(city) < DEEP_FROM ? A_FEW_STRIPS : DEEP;
  }
}
