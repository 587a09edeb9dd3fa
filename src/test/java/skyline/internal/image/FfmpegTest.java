package skyline.internal.image;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.process.SearchPath;
import skyline.internal.report.Failure;

@Tag("linux")
class FfmpegTest {
  @TempDir Path folder;

  /** Finds a stand-in that lists those encoders. */
  private Ffmpeg find(VideoFormat format, String... encoders) throws IOException {
    StringBuilder script = new StringBuilder("#!/bin/sh\n");
    for (String encoder : encoders) {
      script.append("echo ' V....D ").append(encoder).append("   an encoder'\n");
    }
    Path program = Files.writeString(folder.resolve("ffmpeg"), script);
    Files.setPosixFilePermissions(program, PosixFilePermissions.fromString("rwx------"));
    return Ffmpeg.find(new SearchPath(folder.toString()), format, "a.video");
  }

  @Test
  void anMp4TakesTheBestH264EncoderThatIsThere() throws IOException {
    assertThat(find(VideoFormat.MP4, "libopenh264", "libx264").encoder()).isEqualTo("libx264");
    Ffmpeg free = find(VideoFormat.MP4, "h264_nvenc", "libx264rgb", "libopenh264");
    assertThat(free.command(new Clip(800, 450, 1, 20, false, 0), Path.of("a.mp4")))
        .containsSequence("-c:v", "libopenh264", "-b:v", "1800000")
        .doesNotContain("-crf");
  }

  @Test
  void aMissingEncoderIsNamedWithItsPackage() {
    assertThatThrownBy(() -> find(VideoFormat.WEBP, "libx264"))
        .isInstanceOf(Failure.class)
        .hasMessageContainingAll("no encoder for a.video", "libwebp", "ffmpeg-full");
  }

  @ParameterizedTest
  @CsvSource({"MP4", "WEBM"})
  void aVideoSaysThatItsColoursAreSrgb(VideoFormat format) throws IOException {
    Path file = folder.resolve("clip");
    Clip clip = new Clip(32, 32, 1, 10, false, 0);
    try (Video video =
        new Video(Ffmpeg.find(SearchPath.of(System.getenv()), format, "clip"), clip, file)) {
      video.add(new PixelRows(32, 32, new byte[4 * 32 * 32]));
      video.finish();
    }
    Process probe =
        new ProcessBuilder("ffprobe", "-v", "error", "-show_streams", file.toString()).start();
    assertThat(new String(probe.getInputStream().readAllBytes(), UTF_8))
        .contains("color_space=bt709", "color_primaries=bt709", "color_transfer=iec61966-2-1");
  }
}
