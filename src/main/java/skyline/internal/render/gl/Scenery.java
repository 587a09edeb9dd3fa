package skyline.internal.render.gl;

import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import skyline.internal.render.gl.device.Framebuffer;
import skyline.internal.render.gl.device.Program;
import skyline.internal.render.gl.device.Texture;
import skyline.internal.render.shading.Shader;
import skyline.internal.render.shading.Uniforms;
import skyline.internal.scene.Plinth;
import skyline.internal.scene.Stage;

/**
 * The backdrop of an animation, in layers: the sky and the grid, which stay still and are drawn
 * once, and the floor's shade and reflection, which are drawn small.
 */
final class Scenery implements AutoCloseable {
  private final Framebuffer ground = new Framebuffer(Framebuffer.Kind.COLOR);
  private final Framebuffer kept = new Framebuffer(Framebuffer.Kind.COLOR);
  private @Nullable Frame keptFor;

  /** Brings both layers up to date. The mirror image is not yet blurred. */
  void draw(Quad quad, Frame frame, Texture floor, Texture mirror, double blurPixels) {
    keep(quad, frame);
    Frame small = frame.shrunk(frame.quality().mirrorShrink());
    ground.bind(small.width(), small.height());
    Program program =
        quad.use(frame.shaders().ground(frame.textAreas().size()))
            .set(frame.uniforms().ground())
            .set(view(frame))
            .set("spread", blurPixels / small.width(), blurPixels / small.height())
            .set("floorMap", 0, floor)
            .set("source", 1, mirror);
    if (!frame.isAboveFloor()) {
      program.set("reflection", 0);
    }
    quad.draw();
  }

  /** Draws the layers and the city into the bound target. */
  void compose(Quad quad, Texture city) {
    quad.use(Shader.LAYERS)
        .set("city", 0, city)
        .set("ground", 1, ground.texture())
        .set("keptScenery", 2, kept.texture());
    quad.drawOpaque();
  }

  private void keep(Quad quad, Frame frame) {
    if (keptFor == null || !showsTheSame(keptFor, frame)) {
      kept.bind(frame.width(), frame.height());
      quad.use(frame.shaders().scenery(frame.textAreas().size()))
          .set(frame.uniforms().scenery())
          .set(view(frame));
      quad.draw();
      keptFor = frame;
    }
  }

  private static boolean showsTheSame(Frame one, Frame other) {
    return one.appearance().backdrop().equals(other.appearance().backdrop())
        && one.city().plinth().equals(other.city().plinth())
        && one.city().pitchMm() == other.city().pitchMm()
        && one.textAreas().equals(other.textAreas())
        && one.width() == other.width()
        && one.height() == other.height()
        && floorView(one).equals(floorView(other), 1e-3f);
  }

  private static Matrix4f floorView(Frame frame) {
    return frame
        .camera()
        .clipFromWorld()
        .rotateZ((float) Math.toRadians(frame.turntableDegrees()), new Matrix4f());
  }

  /** The uniforms of scenery.glsl that follow the camera. */
  static Uniforms view(Frame frame) {
    Plinth plinth = frame.city().plinth();
    float reach = (float) Stage.around(plinth).floorReachMm();
    Matrix4fc clip = frame.camera().clipFromWorld();
    Matrix3f pictureFromFloor =
        new Matrix3f(
                clip.m00(),
                clip.m01(),
                clip.m03(),
                clip.m10(),
                clip.m11(),
                clip.m13(),
                clip.m30(),
                clip.m31(),
                clip.m33())
            .scale(reach, reach, 1);
    Matrix3f farAway = new Matrix3f(0, 0, 0, 0, 0, 0, 2, 2, 1);
    Vector3f middle = frame.camera().project(0, 0, plinth.heightMm());
    double turn = Math.toRadians(frame.turntableDegrees());
    return frame
        .textUniforms()
        .set("floorFromPicture", frame.isAboveFloor() ? pictureFromFloor.invert() : farAway)
        .set("gridTurn", Math.cos(turn), Math.sin(turn))
        .set("cityInPicture", middle.x, middle.y)
        .set("pictureSize", frame.width(), frame.height());
  }

  @Override
  public void close() {
    kept.close();
    ground.close();
  }
}
