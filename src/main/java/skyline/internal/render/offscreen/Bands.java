package skyline.internal.render.offscreen;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import skyline.internal.image.PixelRows;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.render.gl.Frame;
import skyline.internal.render.gl.Renderer;
import skyline.internal.render.gl.device.Area;
import skyline.internal.render.gl.device.Framebuffer;

/**
 * Cuts a large picture into bands of tiles, which keeps within any driver's limit and in memory.
 */
public final class Bands {
  private static final int MOST_PIXELS_AT_ONCE = 2_100_000;
  private static final int LONGEST_SIDE_AT_ONCE = 4096;
  private static final int TILE_WIDTH = 2048;
  private static final int TILE_HEIGHT = 256;
  private static final int EFFECTS_SIDE = 1600;

  private final int width;
  private final int height;
  private final boolean tiled;
  private final Map<Integer, Queue<byte[]>> spareByRows = new ConcurrentHashMap<>();

  public Bands(int width, int height) {
    this.width = width;
    this.height = height;
    tiled = width * height > MOST_PIXELS_AT_ONCE || Math.max(width, height) > LONGEST_SIDE_AT_ONCE;
  }

  public int count() {
    return tiled ? (height + TILE_HEIGHT - 1) / TILE_HEIGHT : 1;
  }

  /** Draws a frame's bands, which must be asked for in order from the top. */
  public PixelRows draw(Renderer renderer, Frame frame, List<Graphic> graphics, int band) {
    int top = height - band * TILE_HEIGHT;
    int rows = tiled ? Math.min(TILE_HEIGHT, top) : height;
    int step = tiled ? TILE_WIDTH : width;
    byte[] rgba =
        Objects.requireNonNullElseGet(spare(rows).poll(), () -> new byte[4 * width * rows]);
    if (tiled && band == 0) {
      begin(renderer, frame);
    }
    for (int left = 0; left < width; left += step) {
      Area area = new Area(left, top - rows, Math.min(step, width - left), rows);
      Framebuffer picture = tiled ? renderer.drawTile(frame, area) : renderer.draw(frame);
      for (Graphic graphic : graphics) {
        renderer.paint(graphic, area);
      }
      picture.read(rgba, width, left);
    }
    if (frame.appearance().backdrop().transparent()) {
      PixelRows.unpremultiply(rgba);
    }
    return new PixelRows(width, rows, rgba);
  }

  /** Draws what a frame's tiles share, which any other frame replaces. */
  void begin(Renderer renderer, Frame frame) {
    renderer.beginTiles(frame, EFFECTS_SIDE);
  }

  /** Takes a band back to draw another in, or the heap would fill with them before it is swept. */
  void recycle(PixelRows band) {
    spare(band.height()).add(band.rgba());
  }

  /** A frame's last band is lower than the others. */
  private Queue<byte[]> spare(int rows) {
    return spareByRows.computeIfAbsent(rows, first -> new ConcurrentLinkedQueue<>());
  }
}
