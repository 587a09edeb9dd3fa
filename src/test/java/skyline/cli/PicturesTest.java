package skyline.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import skyline.internal.image.Playback;
import skyline.internal.theme.Themes;

@Tag("opengl")
class PicturesTest {
  @TempDir Path folder;

  private Outcome run(String options) {
    return Outcome.of("--demo " + options, folder, Map.of("PATH", System.getenv("PATH")));
  }

  private BufferedImage picture(String name) throws IOException {
    return ImageIO.read(folder.resolve(name).toFile());
  }

  private static double difference(int[] one, BufferedImage other) {
    double sum = 0;
    for (int i = 0; i < one.length; i++) {
      int pixel = other.getRGB(i % other.getWidth(), i / other.getWidth());
      for (int shift = 0; shift < 24; shift += 8) {
        sum += Math.abs((one[i] >> shift & 255) - (pixel >> shift & 255));
      }
    }
    return sum / 3 / one.length;
  }

  @Test
  void oneRunWritesTheSamePictureAsPngAndJpegInEachTheme() throws IOException {
    run("--theme day,neon --stats --size 321x201 -o ~/{theme}.png -o ~/{theme}.jpg").assertDone();
    int[] day = picture("day.png").getRGB(0, 0, 321, 201, null, 0, 321);
    assertThat(difference(day, picture("day.jpg"))).isLessThan(2);
    assertThat(difference(day, picture("neon.jpg"))).isGreaterThan(100);
  }

  @Test
  void theSummaryNamesAMarkThatFitsTheStillButNotItsSway() {
    String card = "2024 --card --size 800x420";
    for (int month = 1; month <= 4; month++) {
      card += " --mark 2024-0" + month + "-10=Release-number-" + month;
    }
    Outcome still = run(card + " -o ~/a.png");
    Outcome sway = run(card + " -o ~/a.gif --frames 2");
    assertThat(still.out() + still.err()).contains("Wrote").doesNotContain("Release-number-1");
    assertThat(sway.out() + sway.err()).contains("no room to flag \"Release-number-1");
  }

  @Test
  void oneSourcesFileHasNoTagsOfAnother() throws IOException {
    Outcome outcome = run("2024 --each --mark tags --mark 2024-05-01=Launch -o ~/{name}.json");
    assertThat(outcome.err()).contains("leaves out tags");
    assertThat(folder.toFile().listFiles())
        .hasSizeGreaterThan(1)
        .allSatisfy(file -> assertThat(file).content().contains("Launch").doesNotContain("\"v"));
  }

  @Test
  void aGifShowsWhatTheFramesShow() throws IOException {
    run("--theme day --size 240x135 --frames 5 -o ~/a.gif -o ~/f-%02d.png").assertDone();
    List<int[]> frames = Playback.of(Files.readAllBytes(folder.resolve("a.gif"))).frames();
    assertThat(frames).hasSize(5);
    for (int frame = 0; frame < 5; frame++) {
      assertThat(difference(frames.get(frame), picture("f-0" + (frame + 1) + ".png")))
          .isLessThan(2.5);
      assertThat(frames.get(frame)[0]).isEqualTo(0xffffffff);
    }
    assertThat(difference(frames.get(0), picture("f-02.png"))).isGreaterThan(10);
  }

  @Test
  void aClearBannerGifFitsAReadmeAndKeepsItsLength() throws IOException {
    run("--by language --card --size banner --background transparent -o ~/a.gif").assertDone();
    assertThat(Files.size(folder.resolve("a.gif"))).isBetween(4_000_000L, 5_000_000L);
    List<Integer> delays = Playback.of(Files.readAllBytes(folder.resolve("a.gif"))).delays();
    assertThat(delays).hasSizeGreaterThan(60);
    assertThat(delays.stream().mapToInt(delay -> delay).sum()).isEqualTo(600);
  }

  @Test
  void aGifFasterThanBrowsersPlayDropsFramesAndKeepsItsSpeed() throws IOException {
    run("--size 32x18 --frames 20 --fps 100 -o ~/a.gif").assertDone();
    assertThat(Playback.of(Files.readAllBytes(folder.resolve("a.gif"))).delays())
        .hasSize(10)
        .containsOnly(2);
  }

  @Test
  void theDefaultGifOfTheBusiestThemeIsUnder4MbAndNeverSoilsItsBorder() throws IOException {
    run("--theme neon -o ~/a.gif").assertDone();
    assertThat(Files.size(folder.resolve("a.gif"))).isLessThan(4_000_000);
    int page = 0xff000000 | Themes.load("neon").appearance().backdrop().page().packed();
    for (int[] frame : Playback.of(Files.readAllBytes(folder.resolve("a.gif"))).frames()) {
      assertThat(
              IntStream.range(0, 450)
                  .flatMap(y -> IntStream.of(frame[800 * y], frame[800 * y + 799]))
                  .distinct())
          .containsExactly(page);
    }
  }

  @Test
  void videosAreWrittenAtOddSizes() throws IOException {
    run("--size 65x37 --frames 3 -o ~/a.mp4 -o ~/a.webm -o ~/a.webp").assertDone();
    assertThat(Files.readString(folder.resolve("a.webp"), ISO_8859_1))
        .startsWith("RIFF")
        .contains("ANIM");
    for (String video : List.of("a.mp4", "a.webm")) {
      Process ffmpeg =
          new ProcessBuilder("ffmpeg", "-v", "error", "-i", video, video + "%d.png")
              .directory(folder.toFile())
              .start();
      assertThat(ffmpeg.onExit().join().exitValue()).isZero();
      assertThat(picture(video + "3.png").getWidth()).isBetween(65, 66);
    }
  }

  @Test
  @Tag("linux")
  void aDyingFfmpegLeavesTheOldVideoAndNothingElse() throws IOException {
    Path ffmpeg =
        Files.writeString(
            folder.resolve("ffmpeg"), "#!/bin/sh\necho 'no such codec' >&2\nexit 1\n");
    Files.setPosixFilePermissions(ffmpeg, PosixFilePermissions.fromString("rwx------"));
    Path old = Files.writeString(folder.resolve("a.mp4"), "good");
    Outcome.of("--demo --size 320x180 -o ~/a.mp4", folder, Map.of("PATH", folder.toString()))
        .assertRefused(1, "no such codec");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("ffmpeg", "a.mp4");
    assertThat(old).hasContent("good");
  }
}
