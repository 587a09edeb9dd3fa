package skyline.internal.render.gl;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glEnable;

import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.picture.graphic.Bitmap;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.render.gl.device.Area;
import skyline.internal.render.gl.device.GlCache;
import skyline.internal.render.gl.device.GlObject;
import skyline.internal.render.gl.device.Programs;
import skyline.internal.render.gl.device.Texture;
import skyline.internal.render.gl.device.VertexArray;
import skyline.internal.render.shading.Shader;

/** Paints flat graphics over a picture, keeping the bitmaps of the last few. */
final class GraphicPainter implements GlObject {
  private static final int KEPT = 16;
  private static final int LARGEST_BITMAP = 4096;

  private final Programs programs;
  private final VertexArray square;
  private final GlCache<SameFills, Texture> bitmaps = new GlCache<>(KEPT);

  /** Known by identity: a graphic that is only moved keeps its list. */
  private record SameFills(List<Graphic.Fill> fills) {
    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean equals(@Nullable Object other) {
      return other instanceof SameFills same && same.fills == fills;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(fills);
    }
  }

  GraphicPainter(Programs programs, VertexArray square) {
    this.programs = programs;
    this.square = square;
  }

  void paint(Graphic graphic, Area area) {
    Area place = new Area(graphic.x(), graphic.y(), graphic.width(), graphic.height());
    programs
        .use(Shader.GRAPHIC)
        .set("bitmap", 0, bitmaps.get(new SameFills(graphic.fills()), key -> upload(graphic)))
        .set("rectangle", place.within(area));
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    square.draw();
  }

  private static Texture upload(Graphic graphic) {
    Bitmap bitmap = Bitmap.of(graphic, Math.min(1, (double) LARGEST_BITMAP / graphic.width()));
    Texture texture = new Texture();
    texture.upload(bitmap.width(), bitmap.height(), bitmap.pixels());
    return texture;
  }

  /** Frees the bitmaps that have not been painted since the last call. */
  void sweep() {
    bitmaps.sweep();
  }

  @Override
  public void close() {
    bitmaps.close();
  }
}
