package skyline.internal.render.gl;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import skyline.internal.picture.Bitmap;
import skyline.internal.picture.Graphic;
import skyline.internal.render.gl.device.Area;
import skyline.internal.render.gl.device.Texture;
import skyline.internal.render.shading.Shader;

/** Paints flat graphics over a picture, keeping the bitmaps of the last few. */
final class GraphicPainter implements AutoCloseable {
  private static final int KEPT = 16;
  private static final int LARGEST_BITMAP = 4096;

  private final Quad quad;
  private final Deque<Uploaded> recent = new ArrayDeque<>();

  private record Uploaded(List<Graphic.Fill> fills, Texture texture) {}

  GraphicPainter(Quad quad) {
    this.quad = quad;
  }

  void paint(Graphic graphic, Area area) {
    double halfWidth = (double) graphic.width() / area.width();
    double halfHeight = (double) graphic.height() / area.height();
    quad.use(Shader.GRAPHIC)
        .set("bitmap", 0, bitmapOf(graphic))
        .set(
            "rectangle",
            2.0 * (graphic.x() - area.x()) / area.width() - 1 + halfWidth,
            2.0 * (graphic.y() - area.y()) / area.height() - 1 + halfHeight,
            halfWidth,
            halfHeight);
    quad.drawOver();
  }

  @SuppressWarnings("ReferenceEquality") // A graphic that is only moved keeps its list.
  private Texture bitmapOf(Graphic graphic) {
    for (Uploaded uploaded : recent) {
      if (uploaded.fills() == graphic.fills()) {
        return uploaded.texture();
      }
    }
    Texture texture = recent.size() < KEPT ? new Texture() : recent.removeFirst().texture();
    Bitmap bitmap = Bitmap.of(graphic, Math.min(1, (double) LARGEST_BITMAP / graphic.width()));
    texture.upload(bitmap.width(), bitmap.height(), bitmap.pixels());
    recent.addLast(new Uploaded(graphic.fills(), texture));
    return texture;
  }

  @Override
  public void close() {
    for (Uploaded uploaded : recent) {
      uploaded.texture().close();
    }
  }
}
