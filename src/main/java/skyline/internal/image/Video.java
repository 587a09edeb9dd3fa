package skyline.internal.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Pipes frames through ffmpeg into a file. */
public final class Video implements Encoder, AutoCloseable {
  private static final String BT709 =
      "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";

  /** The kinds of file, and ffmpeg's options for each. */
  public enum Container {
    // Most players need H.264 to have even sides, so an odd one is padded by a pixel.
    MP4(
        "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2:color=PAGE,scale=out_color_matrix=bt709 -pix_fmt yuv420p -c:v libx264 -crf 17 -preset fast -movflags +faststart -f mp4 "
            + BT709),
    WEBM(
        "-vf scale=out_color_matrix=bt709 -pix_fmt PIXELS -c:v libvpx-vp9 -crf 26 -b:v 0 -cpu-used 5 -row-mt 1 -f webm "
            + BT709),
    WEBP("-pix_fmt bgra -c:v libwebp_anim -quality 88 -compression_level 3 -loop 0 -f webp");

    private final String options;

    Container(String options) {
      this.options = options;
    }
  }

  private final Process process;
  private final CompletableFuture<String> complaint;

  public Video(Path ffmpeg, Container container, Clip clip, Path file) throws IOException {
    List<String> command = new ArrayList<>(List.of(ffmpeg.toString()));
    String options =
        "-v error -y -f rawvideo -pix_fmt rgba -s "
            + clip.width()
            + "x"
            + clip.height()
            + " -framerate "
            + clip.fps()
            + " -i - "
            + container.options;
    command.addAll(
        List.of(
            options
                .replace("PAGE", "0x" + HexFormat.of().toHexDigits(clip.pageRgb()).substring(2))
                .replace("PIXELS", clip.transparent() ? "yuva420p" : "yuv420p")
                .split(" ")));
    // The prefix keeps ffmpeg from reading the name as an option or a protocol.
    command.add("file:" + file.toAbsolutePath());
    process = new ProcessBuilder(command).redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
    complaint =
        CompletableFuture.supplyAsync(
            () -> process.errorReader(UTF_8).lines().reduce((first, later) -> first).orElse(""));
  }

  /** The ffmpeg in the given PATH, if there is one. */
  public static Optional<Path> findFfmpeg(String searchPath) {
    for (String folder : searchPath.split(File.pathSeparator, -1)) {
      for (String name : List.of("ffmpeg", "ffmpeg.exe")) {
        File program = new File(folder, name);
        if (!folder.isEmpty() && program.isFile() && program.canExecute()) {
          return Optional.of(program.toPath());
        }
      }
    }
    return Optional.empty();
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
