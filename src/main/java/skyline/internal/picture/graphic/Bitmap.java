package skyline.internal.picture.graphic;

import static org.joml.Math.clamp;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.geom.Envelope;
import skyline.internal.geometry.Outline;

/** A graphic as premultiplied 0xAARRGGBB pixels, the bottom row first. */
public record Bitmap(int width, int height, int[] pixels) {
  private static final int SCANS_PER_ROW = 8;
  private static final int HALO_COPIES = 8;

  /** A halo is as wide as the root of its text's height, over this. */
  private static final double HALO_THINNING = 3.5;

  /** Less is the rounding error of a row's steps. */
  private static final float LEAST_COVERAGE = 0.002f;

  public static Bitmap of(Graphic graphic, double scale) {
    int width = Math.max(1, (int) Math.round(graphic.width() * scale));
    int height = Math.max(1, (int) Math.round(graphic.height() * scale));
    Bitmap bitmap = new Bitmap(width, height, new int[width * height]);
    float[] steps = new float[(width + 2) * height];
    for (Graphic.Fill fill : graphic.fills()) {
      if (fill.text() != null && fill.ink().followsScheme()) {
        bitmap.paint(steps, halo(fill, fill.text()), scale);
      }
    }
    for (Graphic.Fill fill : graphic.fills()) {
      bitmap.paint(steps, fill, scale);
    }
    return bitmap;
  }

  /** Its pixels with the top row first. */
  public int[] topDown() {
    int[] turned = new int[pixels.length];
    for (int row = 0; row < height; row++) {
      System.arraycopy(pixels, row * width, turned, (height - 1 - row) * width, width);
    }
    return turned;
  }

  static double haloWidth(double capHeight) {
    return Math.max(1, Math.sqrt(capHeight) / HALO_THINNING);
  }

  /**
   * Pixels cannot follow the reader's colour scheme. So text on a clear background is rimmed in the
   * colour of the page that it suits, which is lost on that page and keeps it legible on others.
   */
  private static Graphic.Fill halo(Graphic.Fill fill, Graphic.Text text) {
    double width = haloWidth(text.capHeight());
    List<Outline> copies = new ArrayList<>();
    for (int i = 0; i < HALO_COPIES; i++) {
      double angle = 2 * Math.PI * i / HALO_COPIES;
      copies.add(fill.outline().placed(1, width * Math.cos(angle), width * Math.sin(angle)));
    }
    return new Graphic.Fill(Outline.join(copies), fill.ink().page(), 1);
  }

  private void paint(float[] steps, Graphic.Fill fill, double scale) {
    for (double[] ring : fill.outline().rings()) {
      for (int i = 0; i < ring.length; i += 2) {
        int next = (i + 2) % ring.length;
        double x = ring[i] * scale;
        double y = ring[i + 1] * scale;
        scanEdge(steps, x, y, ring[next] * scale, ring[next + 1] * scale);
      }
    }
    fill(steps, fill, scale);
  }

  /** Notes, wherever the edge crosses a scan line, that coverage steps up or down from there. */
  private void scanEdge(float[] steps, double x0, double y0, double x1, double y1) {
    int first = Math.max(0, (int) Math.ceil(Math.min(y0, y1) * SCANS_PER_ROW - 0.5));
    int end =
        Math.min(height * SCANS_PER_ROW, (int) Math.ceil(Math.max(y0, y1) * SCANS_PER_ROW - 0.5));
    float step = (y1 < y0 ? 1f : -1f) / SCANS_PER_ROW;
    for (int scan = first; scan < end; scan++) {
      double x = x0 + (x1 - x0) * ((scan + 0.5) / SCANS_PER_ROW - y0) / (y1 - y0);
      float inside = (float) clamp(0, width, x);
      int at = scan / SCANS_PER_ROW * (width + 2) + (int) inside;
      steps[at] += step * (1 - inside % 1);
      steps[at + 1] += step * (inside % 1);
    }
  }

  /** Adds the steps up along each row, and leaves them cleared for the next fill. */
  private void fill(float[] steps, Graphic.Fill fill, double scale) {
    Envelope bounds = fill.outline().bounds();
    int left = within(bounds.getMinX() * scale - 1, width);
    int right = within(bounds.getMaxX() * scale + 1, width);
    int top = within(bounds.getMaxY() * scale + 1, height);
    int color = 0xff000000 | fill.color().packed();
    for (int row = within(bounds.getMinY() * scale, height); row < top; row++) {
      int start = row * (width + 2);
      float coverage = 0;
      for (int x = left; x < right; x++) {
        coverage += steps[start + x];
        if (coverage > LEAST_COVERAGE) {
          pixels[row * width + x] =
              blend(pixels[row * width + x], color, Math.min(1, coverage) * fill.opacity());
        }
      }
      Arrays.fill(steps, start + left, start + right + 2, 0);
    }
  }

  private static int within(double place, int size) {
    return (int) clamp(0, size, place);
  }

  private static int blend(int under, int color, double share) {
    int blended = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      int from = under >>> shift & 255;
      blended |= (int) (from + share * ((color >>> shift & 255) - from) + 0.5) << shift;
    }
    return blended;
  }
}
