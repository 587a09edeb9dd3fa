package skyline.internal.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import skyline.internal.server.http.Body;
import skyline.internal.server.http.Exchange;
import skyline.internal.server.http.Refusal;
import skyline.internal.server.work.Making;
import skyline.internal.server.work.Progress;

/**
 * Sends a file after lines that tell how far it is: any number of "progress DONE TOTAL", and then
 * "file LENGTH NAME" or "error STATUS MESSAGE". Being one reply, it needs no particular replica.
 */
record Download(Exchange exchange, Errors errors, Making making) {
  private static final long STEP_MILLISECONDS = 200;

  void start() {
    exchange.set("Content-Type", "application/octet-stream");
    // Or nginx would gather the lines.
    exchange.set("X-Accel-Buffering", "no");
    exchange.keepFor(Duration.ZERO);
    step();
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A fault ends the exchange.
  private void step() {
    CompletableFuture<Void> written = making.result().isDone() ? end() : progress();
    written.exceptionally(
        fault -> {
          exchange.abort(fault);
          return null;
        });
  }

  private CompletableFuture<Void> progress() {
    Progress.Steps steps = making.progress().steps();
    return exchange
        .write("progress " + steps.done() + " " + steps.total() + "\n")
        .thenCompose(
            none ->
                making
                    .result()
                    .handle((body, fault) -> true)
                    .completeOnTimeout(false, STEP_MILLISECONDS, TimeUnit.MILLISECONDS))
        .thenRun(this::step);
  }

  private CompletableFuture<Void> end() {
    try {
      Body file = making.result().join();
      return exchange
          .write("file " + file.bytes().length + " " + file.fileName() + "\n")
          .thenRun(() -> exchange.finish(file.bytes()));
    } catch (CompletionException e) {
      Refusal refusal = errors.refusal(e);
      exchange.standsInFor(refusal.status());
      exchange.finish(("error " + refusal.status() + " " + refusal.line() + "\n").getBytes(UTF_8));
      return CompletableFuture.completedFuture(null);
    }
  }
}
