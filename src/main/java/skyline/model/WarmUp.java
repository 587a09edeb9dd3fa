package skyline.model;

import java.util.concurrent.atomic.AtomicBoolean;
import skyline.mesh.Tidying;
import skyline.mesh.Triangulation;
import skyline.text.Logo;
import skyline.text.Typeface;

/**
 * Loads the models that most cities use, and has Java compile the polygon code, while the calendar
 * is still being fetched. No result depends on it.
 */
final class WarmUp implements Runnable {
  private static final String COMMON_TEXT = "2,0 contributions";
  private static final double TOLERANCE = 0.002;
  private static final AtomicBoolean STARTED = new AtomicBoolean();

  private WarmUp() {}

  static void startOnce() {
    if (!STARTED.getAndSet(true)) {
      Thread thread = new Thread(new WarmUp(), "lettering warm-up");
      thread.setDaemon(true);
      thread.start();
    }
  }

  @Override
  public void run() {
    Logo.mark();
    Triangulation.of(Tidying.tidy(Typeface.builtIn().set(COMMON_TEXT).outline(), TOLERANCE));
  }
}
