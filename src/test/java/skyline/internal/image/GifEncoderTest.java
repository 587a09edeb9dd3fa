package skyline.internal.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GifEncoderTest {
  private static final int PAGE = 0xff0d1117;
  private static final int[] FAR_APART = {PAGE, 0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffffff};

  private static Playback play(List<int[]> frames, int width, double fps, boolean transparent)
      throws IOException {
    Clip clip =
        new Clip(
            width, frames.get(0).length / width, frames.size(), fps, transparent, PAGE & 0xffffff);
    PaletteSampler sampler = new PaletteSampler(clip);
    frames.forEach(frame -> sampler.add(rows(frame, width)));
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    GifEncoder gif = new GifEncoder(file, clip, sampler);
    for (int[] frame : frames) {
      gif.add(rows(frame, width));
      gif.endPicture();
    }
    return Playback.of(file.toByteArray());
  }

  private static PixelRows rows(int[] argb, int width) {
    ByteBuffer rgba = ByteBuffer.allocate(4 * argb.length);
    Arrays.stream(argb).forEach(pixel -> rgba.putInt(Integer.rotateLeft(pixel, 8)));
    return new PixelRows(width, argb.length / width, rgba.array());
  }

  @Test
  void coloursThatAreFarApartComeBackExactlyAtEveryLengthOfCode() throws IOException {
    Random random = new Random(1);
    for (int round = 0; round < 60; round++) {
      int width = 1 + random.nextInt(round < 55 ? 70 : 400);
      int pixels = width * (1 + random.nextInt(round < 55 ? 40 : 200));
      List<int[]> frames =
          Stream.generate(
                  () -> random.ints(pixels, 0, FAR_APART.length).map(i -> FAR_APART[i]).toArray())
              .limit(3)
              .toList();
      assertThat(play(frames, width, 20, false).frames()).containsExactlyElementsOf(frames);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aMovingShapeLeavesNoTrail(boolean transparent) throws IOException {
    List<int[]> frames = new ArrayList<>();
    for (int step : new int[] {0, 7, 7, 20, 3, 40}) {
      frames.add(
          IntStream.range(0, 40 * 40)
              .map(
                  i ->
                      Math.hypot(i % 40 - step, Math.floorDiv(i, 40) - step) < 6
                          ? 0xff39d353
                          : transparent ? 0 : PAGE)
              .toArray());
    }
    assertThat(play(frames, 40, 20, transparent).frames()).containsExactlyElementsOf(frames);
  }

  @Test
  void aSlowFadeIsFollowedThoughEachStepIsTooSmallToPaint() throws IOException {
    List<int[]> frames = new ArrayList<>();
    for (int grey = 40; grey < 140; grey++) {
      int[] frame = new int[64];
      Arrays.fill(frame, 0xff000000 | 0x010101 * grey);
      frames.add(frame);
    }
    List<int[]> shown = play(frames, 8, 20, false).frames();
    for (int frame = 0; frame < 100; frame++) {
      assertThat(shown.get(frame)[27] & 255).isCloseTo(40 + frame, within(4));
    }
  }

  @ParameterizedTest
  @CsvSource({"20, 300", "30, 200", "24, 250", "50, 120"})
  void theLoopLastsAsLongAsItsRateSays(double fps, int hundredths) throws IOException {
    List<Integer> delays = play(Collections.nCopies(60, new int[] {PAGE}), 1, fps, false).delays();
    assertThat(delays.stream().mapToInt(delay -> delay).sum()).isEqualTo(hundredths);
    assertThat(delays).allMatch(delay -> Math.abs(delay - 100 / fps) < 1);
  }
}
