package skyline.internal.render.gl;

import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import skyline.internal.render.gl.device.Framebuffer;
import skyline.internal.render.gl.device.Program;
import skyline.internal.render.gl.device.Texture;
import skyline.internal.scene.Backdrop;

/** The sky and the floor's grid. They stay still through an animation, so a GIF draws them once. */
final class Scenery implements AutoCloseable {
  private final Framebuffer kept = new Framebuffer(Framebuffer.Kind.COLOR);
  private @Nullable Frame keptFor;

  void keep(Quad quad, FloorMap floor, Frame frame) {
    if (keptFor == null || !showsTheSame(keptFor, frame)) {
      kept.bind(frame.width(), frame.height());
      Program program = quad.use("scenery.frag", define(frame.appearance().backdrop()));
      floor.bindTo(program, frame);
      setUniforms(program, frame);
      quad.draw();
      keptFor = frame;
    }
  }

  private static boolean showsTheSame(Frame one, Frame other) {
    return one.appearance().backdrop().equals(other.appearance().backdrop())
        && one.city().plinth().equals(other.city().plinth())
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

  static String define(Backdrop backdrop) {
    return backdrop.stars() > 0 ? "STARS" : "NO_STARS";
  }

  static void setUniforms(Program program, Frame frame) {
    Backdrop backdrop = frame.appearance().backdrop();
    program
        .set("pictureSize", frame.width(), frame.height())
        .set("page", backdrop.page().encoded())
        .set("sky", backdrop.sky().color().encoded(), backdrop.sky().strength())
        .set("surface", backdrop.floor().color().encoded(), backdrop.floor().strength())
        .set("grid", backdrop.grid().color().encoded(), backdrop.grid().strength())
        .set("stars", backdrop.stars());
  }

  Texture texture() {
    return kept.texture();
  }

  @Override
  public void close() {
    kept.close();
  }
}
