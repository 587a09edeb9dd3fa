package skyline.internal.scene;

import java.util.ArrayList;
import java.util.List;

/** An animation, as a function from time (0 to 1, where 1 is 0 again) to pose and growth. */
public enum Motion {
  ORBIT,
  SWAY,
  GROW;

  private static final double SWAY_DEGREES = 11;
  private static final double GROWING_SHARE = 0.6;
  private static final int FRAMING_STEPS = 48;

  public Pose pose(Pose start, double time) {
    double turn =
        switch (this) {
          case ORBIT -> 360 * time;
          case SWAY -> SWAY_DEGREES * Math.sin(2 * Math.PI * time);
          case GROW -> 0;
        };
    return start.turnedTo(start.yawDegrees() + turn, start.pitchDegrees());
  }

  public double growth(double time) {
    return this == GROW ? Math.min(1, time / GROWING_SHARE) : 1;
  }

  /** Poses from all along the motion, for one framing to hold. */
  public List<Pose> poses(Pose start) {
    List<Pose> poses = new ArrayList<>();
    for (int step = 0; step < FRAMING_STEPS; step++) {
      poses.add(pose(start, (double) step / FRAMING_STEPS));
    }
    return poses;
  }
}
