package skyline.internal.scene;

import java.util.ArrayList;
import java.util.List;

/** An animation, as a function from time (0 to 1, where 1 is 0 again) to pose and growth. */
public enum Motion {
  /** One turn, which lingers in front and hurries past the ends. */
  ORBIT,
  SWAY,
  /** The whole city, which is wound back and built again in date order. */
  GROW;

  private static final double SWAY_DEGREES = 9;

  /** An orbit's time per degree is 1 + FRONT cos(yaw) + BROADSIDE cos(2 yaw). */
  private static final double FRONT = 0.6;

  private static final double BROADSIDE = 0.5;
  private static final int HALVINGS = 40;

  private static final double SINKS_AT = 0.1;
  private static final double RISES_AT = 0.21;
  private static final double RISEN_AT = 0.92;

  private static final int ORBIT_STEPS = 48;

  public Pose pose(Pose start, double time) {
    return switch (this) {
      case ORBIT -> turned(start, orbitDegrees(start.yawDegrees(), time));
      case SWAY -> turned(start, SWAY_DEGREES * Math.sin(2 * Math.PI * time));
      case GROW -> turned(start, 0);
    };
  }

  /**
   * How far the city has risen, from 0 to 1. The first frame, which a thumbnail shows, is whole.
   */
  public double growth(double time) {
    if (this != GROW) {
      return 1;
    }
    double end = time < RISES_AT ? SINKS_AT : RISEN_AT;
    return Math.min(1, (time - RISES_AT) / (end - RISES_AT));
  }

  /** Poses from all along the motion, for one framing to hold. */
  public List<Pose> poses(Pose start) {
    List<Pose> poses = new ArrayList<>(List.of(start));
    if (this == ORBIT) {
      for (int step = 1; step < ORBIT_STEPS; step++) {
        poses.add(turned(start, 360.0 * step / ORBIT_STEPS));
      }
    } else if (this == SWAY) {
      for (double share : new double[] {-1, -0.5, 0.5, 1}) {
        poses.add(turned(start, share * SWAY_DEGREES));
      }
    }
    return poses;
  }

  private static Pose turned(Pose start, double degrees) {
    return start.turnedTo(start.yawDegrees() + degrees, start.pitchDegrees());
  }

  /** The time to a yaw has a formula and only grows, so the yaw at a time is found by halving. */
  private static double orbitDegrees(double startDegrees, double time) {
    double start = Math.toRadians(startDegrees % 360);
    double wanted = timeToReach(start) + time;
    double turn = 0;
    double step = Math.PI;
    for (int i = 0; i < HALVINGS; i++, step /= 2) {
      if (timeToReach(start + turn + step) <= wanted) {
        turn += step;
      }
    }
    return Math.toDegrees(turn);
  }

  private static double timeToReach(double yaw) {
    return (yaw + FRONT * Math.sin(yaw) + BROADSIDE / 2 * Math.sin(2 * yaw)) / (2 * Math.PI);
  }
}
