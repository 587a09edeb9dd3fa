package skyline.internal.render.offscreen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import skyline.internal.layout.Cities;
import skyline.internal.layout.Purpose;
import skyline.internal.picture.Overlay;
import skyline.internal.picture.Picture;
import skyline.internal.scene.Pose;

@Tag("opengl")
class RenderThreadTest {
  private static final Picture PICTURE =
      new Picture(new Cities().scene(Purpose.PICTURE), Pose.HOME, 96, 54, Overlay.NONE);

  private static int[] drawWithANewRenderer() throws IOException {
    try (OffscreenRenderer renderer = new OffscreenRenderer()) {
      return Frames.first(renderer, PICTURE, Frames.STILL);
    }
  }

  @Test
  void severalRenderersDrawAtOnce() throws Exception {
    Callable<int[]> draw = RenderThreadTest::drawWithANewRenderer;
    ExecutorService callers = Executors.newCachedThreadPool();
    List<Future<int[]>> drawn = callers.invokeAll(List.of(draw, draw, draw));
    callers.shutdown();
    int[] alone = drawWithANewRenderer();
    for (Future<int[]> pixels : drawn) {
      assertThat(pixels.get()).isEqualTo(alone);
    }
  }

  @Test
  void closingEndsTheThread() throws Exception {
    Thread used;
    try (RenderThread thread = new RenderThread()) {
      used = RenderThread.await(thread.submit(renderer -> Thread.currentThread()));
    }
    used.join(60_000);
    assertThat(used.isAlive()).isFalse();
  }

  @Test
  void closingGivesUpOnAStuckDriverAndReleasesWhoeverWaitsForIt() throws InterruptedException {
    Semaphore driver = new Semaphore(0);
    CountDownLatch stuck = new CountDownLatch(1);
    RenderThread thread = new RenderThread();
    Future<Boolean> drawing =
        thread.submit(
            renderer -> {
              stuck.countDown();
              driver.acquireUninterruptibly();
              return true;
            });
    stuck.await();
    thread.close();
    assertThatThrownBy(() -> RenderThread.await(drawing))
        .isInstanceOf(InterruptedIOException.class);
    assertThat(thread.submit(renderer -> true)).isCancelled();
    driver.release();
  }
}
