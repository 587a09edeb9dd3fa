package skyline.internal.render.gl;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_CONSTANT_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_CONSTANT_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.glBlendColor;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;

import skyline.internal.render.gl.device.Program;
import skyline.internal.render.gl.device.Programs;
import skyline.internal.render.gl.device.VertexArray;
import skyline.internal.render.shading.Shader;

/** Runs a fragment shader over a rectangle of the bound framebuffer. */
final class Quad implements AutoCloseable {
  private final Programs programs;
  private final VertexArray square = VertexArray.square();

  Quad(Programs programs) {
    this.programs = programs;
  }

  /** The program in use, covering the whole target until its "rectangle" is set. */
  Program use(Shader shader) {
    return programs.use(shader).set("rectangle", 0, 0, 1, 1);
  }

  /** The quickest way, for what is drawn in every frame of an animation. */
  void drawOpaque() {
    square.draw();
  }

  /** Replaces what is there, by way of blending: llvmpipe compiles an opaque program twice. */
  void draw() {
    drawMixed(1);
  }

  /** Draws premultiplied colour over what is there. */
  void drawOver() {
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    square.draw();
    glDisable(GL_BLEND);
  }

  /** Draws at that opacity, alpha included. */
  void drawMixed(double opacity) {
    glEnable(GL_BLEND);
    glBlendColor(0, 0, 0, (float) opacity);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    square.draw();
    glDisable(GL_BLEND);
  }

  @Override
  public void close() {
    square.close();
  }
}
