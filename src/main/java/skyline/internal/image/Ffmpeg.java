package skyline.internal.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import skyline.internal.process.SearchPath;
import skyline.internal.report.Failure;

/** An ffmpeg that was found, and the encoder with which it writes a format. */
public record Ffmpeg(Path program, VideoFormat format, String encoder) {
  private static final int MOST_SECONDS_TO_ANSWER = 20;

  /**
   * Builds differ in their encoders, so it is asked before any work is done.
   *
   * @param target the file to write, for messages
   */
  public static Ffmpeg find(SearchPath searchPath, VideoFormat format, String target) {
    Path program =
        searchPath
            .find("ffmpeg")
            .orElseThrow(
                () ->
                    new Failure(
                        target
                            + " needs ffmpeg on the PATH; install it, or write a .gif, which needs none"));
    String listed = listEncoders(program);
    for (String encoder : format.encoders()) {
      if (listed.contains(" " + encoder + " ")) {
        return new Ffmpeg(program, format, encoder);
      }
    }
    throw new Failure(program + " has no encoder for " + target + "; " + format.advice());
  }

  private static String listEncoders(Path program) {
    try {
      Process process =
          new ProcessBuilder(program.toString(), "-hide_banner", "-encoders")
              .redirectErrorStream(true)
              .start();
      CompletableFuture.delayedExecutor(MOST_SECONDS_TO_ANSWER, TimeUnit.SECONDS, Runnable::run)
          .execute(process::destroyForcibly);
      String said = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.onExit().join().exitValue() != 0) {
        throw new IOException(said.lines().findFirst().orElse("it gave no reason"));
      }
      return said;
    } catch (IOException e) {
      throw new Failure(
          program
              + " does not run: "
              + e.getMessage()
              + "; install it again, or write a .gif, which needs none",
          e);
    }
  }

  /** The command that reads a clip's raw frames and writes that file. */
  List<String> command(Clip clip, Path file) {
    List<String> command = new ArrayList<>(List.of(program.toString()));
    command.addAll(List.of("-v", "error", "-y", "-f", "rawvideo", "-pix_fmt", "rgba"));
    command.addAll(List.of("-s", clip.width() + "x" + clip.height()));
    command.addAll(List.of("-framerate", String.valueOf(clip.fps()), "-i", "-"));
    command.addAll(format.outputOptions(encoder, clip));
    // The prefix keeps ffmpeg from reading the name as an option or a protocol.
    command.add("file:" + file.toAbsolutePath());
    return command;
  }
}
