package skyline.internal.render.gl;

import java.util.Arrays;
import org.joml.Vector4f;
import skyline.internal.render.gl.device.Program;
import skyline.internal.render.gl.device.Texture;
import skyline.internal.scene.City;
import skyline.internal.scene.Column;

/** The roofs' heights, blurred twice over, for occlusion.glsl. */
final class HeightMap implements AutoCloseable {
  private static final int TEXELS_PER_CELL = 3;

  private final Texture texture = new Texture();
  private final Vector4f span = new Vector4f();

  void build(City city) {
    double texelMm = city.pitchMm() / TEXELS_PER_CELL;
    int width = (int) (city.plinth().footLengthMm() / texelMm) + 8;
    int depth = (int) (city.plinth().footDepthMm() / texelMm) + 8;
    float[] heights = new float[width * depth];
    for (Column column : city.columns()) {
      int left = (int) Math.round(column.xMm() / texelMm + (width - TEXELS_PER_CELL) / 2.0 + 0.01);
      int front = (int) Math.round(column.yMm() / texelMm + (depth - TEXELS_PER_CELL) / 2.0 + 0.01);
      for (int row = front; row < front + TEXELS_PER_CELL; row++) {
        Arrays.fill(
            heights,
            row * width + left,
            row * width + left + TEXELS_PER_CELL,
            (float) column.heightMm());
      }
    }
    float[] near = blur(blur(heights, 1, 1), width, 1);
    float[] far = blur(blur(near, 1, 3), width, 3);
    float tallest = (float) Math.max(city.heightMm() - city.plinth().heightMm(), city.pitchMm());
    int[] texels = new int[heights.length];
    for (int i = 0; i < texels.length; i++) {
      texels[i] = (int) (255 * near[i] / tallest) << 16 | (int) (255 * far[i] / tallest) << 8;
    }
    texture.upload(width, depth, texels);
    span.set(1 / (width * texelMm), 1 / (depth * texelMm), city.plinth().heightMm(), tallest);
  }

  /** A box blur along one axis. The map's border is empty, so rows may run into one another. */
  private static float[] blur(float[] values, int stride, int radius) {
    float[] blurred = new float[values.length];
    for (int i = radius * stride; i < values.length - radius * stride; i++) {
      float sum = 0;
      for (int step = -radius; step <= radius; step++) {
        sum += values[i + step * stride];
      }
      blurred[i] = sum / (2 * radius + 1);
    }
    return blurred;
  }

  void bindTo(Program program) {
    program.set("heightMap", 1, texture).set("heightMapSpan", span);
  }

  @Override
  public void close() {
    texture.close();
  }
}
