package skyline.internal.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PngEncoderTest {
  @ParameterizedTest
  @CsvSource({"1, 1, false", "701, 530, false", "333, 900, true"})
  void bandsOfAnyHeightReadBackExactly(int width, int height, boolean alpha) throws IOException {
    Random random = new Random(width);
    byte[] rgba = new byte[4 * width * height];
    random.nextBytes(rgba);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    PngEncoder png = new PngEncoder(file, width, height, alpha, 0);
    for (int top = 0, rows; top < height; top += rows) {
      rows = 1 + random.nextInt(height - top);
      png.add(
          new PixelRows(
              width, rows, Arrays.copyOfRange(rgba, 4 * width * top, 4 * width * (top + rows))));
    }
    png.endPicture();

    ByteBuffer given = ByteBuffer.wrap(rgba);
    BufferedImage read = ImageIO.read(new ByteArrayInputStream(file.toByteArray()));
    assertThat(read.getRGB(0, 0, width, height, null, 0, width))
        .isEqualTo(
            IntStream.generate(given::getInt)
                .limit((long) width * height)
                .map(pixel -> Integer.rotateRight(alpha ? pixel : pixel | 255, 8))
                .toArray());
  }
}
