package skyline.internal.server.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class WorkQueueTest {
  private static final Duration SOON = Duration.ofMillis(20);
  private static final Duration NEVER = Duration.ofDays(1);

  @AutoClose("shutdownNow")
  private final ScheduledExecutorService timer = Executors.newScheduledThreadPool(1);

  @Test
  void workThatWaitsTooLongIsNeverBegun() {
    CompletableFuture<String> gate = new CompletableFuture<>();
    List<String> begun = new CopyOnWriteArrayList<>();
    try (WorkQueue queue = new WorkQueue("test", 1, 1, SOON, NEVER, timer)) {
      CompletableFuture<String> first = queue.submit(cancellation -> gate.join());
      assertThatThrownBy(queue.submit(cancellation -> begun.add("late"))::join)
          .hasMessageContaining("busy");
      gate.complete("done");
      assertThat(first.join()).isEqualTo("done");
      assertThat(begun).isEmpty();
    }
  }

  @Test
  void workThatTakesTooLongIsCancelled() {
    CompletableFuture<String> stopped = new CompletableFuture<>();
    try (WorkQueue queue = new WorkQueue("test", 1, 1, NEVER, SOON, timer)) {
      CompletableFuture<String> work =
          queue.submit(
              cancellation -> {
                cancellation.onCancel(() -> stopped.complete("cancelled"));
                return stopped.join();
              });
      assertThatThrownBy(work::join).hasMessageContaining("took too long");
      assertThat(stopped.join()).isEqualTo("cancelled");
    }
  }

  @Test
  void aBugsOwnWordsStayFromTheVisitor() {
    try (WorkQueue queue = new WorkQueue("test", 1, 1, NEVER, NEVER, timer)) {
      CompletableFuture<String> work =
          queue.submit(
              cancellation -> {
                throw new OutOfMemoryError("secret");
              });
      assertThatThrownBy(work::join)
          .hasMessageContaining("could not make that")
          .hasMessageNotContaining("secret");
    }
  }
}
