package skyline.internal.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Pipes frames through ffmpeg into a file. */
public final class Video implements Encoder, AutoCloseable {
  private final Process process;
  private final CompletableFuture<String> complaint;

  public Video(Ffmpeg ffmpeg, Clip clip, Path file) throws IOException {
    process =
        new ProcessBuilder(ffmpeg.command(clip, file))
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    // On a thread of its own: in the common pool, a few videos at once would leave it no worker.
    complaint =
        CompletableFuture.supplyAsync(
            () -> process.errorReader(UTF_8).lines().reduce((first, later) -> first).orElse(""),
            reader -> new Thread(reader, "ffmpeg").start());
  }

  @Override
  public void add(PixelRows rows) throws IOException {
    try {
      process.getOutputStream().write(rows.rgba());
    } catch (IOException e) {
      throw stopped();
    }
  }

  /** Waits until the file is complete. */
  public void finish() throws IOException {
    try {
      process.getOutputStream().close();
    } catch (IOException e) {
      throw stopped();
    }
    // Some versions exit with 0 after failing to write, so any complaint counts as failure.
    if (process.onExit().join().exitValue() != 0 || !complaint.join().isEmpty()) {
      throw stopped();
    }
  }

  private IOException stopped() {
    String said = complaint.completeOnTimeout("", 2, TimeUnit.SECONDS).join();
    return new IOException(
        "ffmpeg stopped early"
            + (said.isEmpty() ? "; write a .gif, which needs none" : ": " + said));
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
