package skyline.internal.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JpegEncoderTest {
  private static int color(int x, int y) {
    return x % 256 << 16 | y / 4 << 8 | 128;
  }

  @ParameterizedTest
  @CsvSource({"1, 1, 1", "203, 64, 64", "250, 901, 901", "16, 777, 256"})
  void stripsJoinIntoOnePicture(int width, int height, int bandRows) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    JpegEncoder jpeg = new JpegEncoder(file, width, height, 0);
    for (int top = 0; top < height; top += bandRows) {
      int rows = Math.min(bandRows, height - top);
      ByteBuffer rgba = ByteBuffer.allocate(4 * width * rows);
      for (int i = 0; i < width * rows; i++) {
        rgba.putInt(color(i % width, top + i / width) << 8 | 255);
      }
      jpeg.add(new PixelRows(width, rows, rgba.array()));
    }
    jpeg.endPicture();

    BufferedImage read = ImageIO.read(new ByteArrayInputStream(file.toByteArray()));
    assertThat(new int[] {read.getWidth(), read.getHeight()}).containsExactly(width, height);
    int worst = 0;
    for (int i = 0; i < width * height; i++) {
      int x = i % width;
      int y = i / width;
      worst = Math.max(worst, GifPalette.distance(read.getRGB(x, y) & 0xffffff, color(x, y)));
    }
    assertThat(worst).isLessThan(4 * 4 * GifPalette.DISTANCE_OF_ONE_LEVEL);
  }
}
