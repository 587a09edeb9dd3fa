package skyline.internal.render.gl;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_POLYGON_OFFSET_FILL;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glPolygonOffset;

import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.render.gl.device.Framebuffer;
import skyline.internal.render.gl.device.Program;
import skyline.internal.render.gl.device.Programs;
import skyline.internal.render.shading.Shader;
import skyline.internal.render.shading.ShadowView;
import skyline.internal.render.shading.Surface;
import skyline.internal.render.shading.Uniforms;

/** The city's depth as the key light sees it. */
final class ShadowMap implements AutoCloseable {
  private static final List<Surface> CASTERS =
      List.of(Surface.COLUMNS, Surface.LETTERING, Surface.PLINTH);

  private final Framebuffer depth = new Framebuffer(Framebuffer.Kind.SHADOW);
  private @Nullable ShadowView view;

  void draw(Programs programs, CityMeshes meshes, Frame frame) {
    view =
        ShadowView.of(
            frame.city(), frame.appearance().lighting().key(), frame.quality().shadows().mapSize());
    depth.bind(view.width(), view.height());
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(ShadowView.OFFSET_FACTOR, ShadowView.OFFSET_UNITS);
    programs.use(Shader.DEPTH).set(new Uniforms().set("clipFromWorld", view.clipFromWorld()));
    for (Surface surface : CASTERS) {
      meshes.draw(surface, view.light(), Emphasis.NONE);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_DEPTH_TEST);
  }

  void bindTo(Program program, int samples) {
    program.set("shadowMap", 0, depth.texture()).set(requireNonNull(view).uniforms(samples));
  }

  @Override
  public void close() {
    depth.close();
  }
}
