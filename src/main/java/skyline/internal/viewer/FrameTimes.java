package skyline.internal.viewer;

import java.util.Arrays;
import java.util.function.DoubleConsumer;
import skyline.internal.calendar.Wording;

/** How long the viewer's latest frames in motion took, for --debug. */
public final class FrameTimes implements DoubleConsumer {
  private final double[] latest = new double[1000];
  private long frames;

  @Override
  public void accept(double seconds) {
    latest[(int) (frames++ % latest.length)] = seconds;
  }

  @Override
  public String toString() {
    double[] sorted = Arrays.copyOf(latest, (int) Math.max(1, Math.min(frames, latest.length)));
    Arrays.sort(sorted);
    String drew = "Drew " + Wording.counted(frames, "frame") + " in motion";
    return drew + "; the median took " + Math.round(1000 * sorted[sorted.length / 2]) + " ms.";
  }
}
