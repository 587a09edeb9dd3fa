package skyline.internal.render.gl;

import org.joml.Matrix3f;
import org.joml.Matrix4fc;
import skyline.internal.render.gl.device.Framebuffer;
import skyline.internal.render.gl.device.Program;
import skyline.internal.scene.Appearance;
import skyline.internal.scene.Backdrop;
import skyline.internal.scene.Plinth;
import skyline.internal.scene.Stage;

/** The floor's light and shade, worked out once so that each frame only looks it up. */
final class FloorMap implements AutoCloseable {

  private final Framebuffer map = new Framebuffer(Framebuffer.Kind.COLOR);

  void draw(Quad quad, ShadowMap shadows, Frame frame) {
    Appearance appearance = frame.appearance();
    Backdrop backdrop = appearance.backdrop();
    Plinth plinth = frame.city().plinth();
    map.bind(frame.quality().floorMapSize, frame.quality().floorMapSize);
    Program program =
        quad.use(
            "floor.frag",
            LightUniforms.defines(
                appearance.lighting(),
                "SHADOW_SAMPLES " + Math.max(4, frame.quality().shadowSamples)));
    LightUniforms.set(program, appearance.lighting(), Stage.around(plinth));
    shadows.bindTo(program);
    program
        .set("reachMm", reachMm(frame))
        .set("unitMm", frame.city().unitMm())
        .set("halfFoot", plinth.footLengthMm() / 2, plinth.footDepthMm() / 2)
        .set("shade", backdrop.shadow().color().encoded(), backdrop.shadowStrength())
        .set("lampPools", backdrop.transparent() || !frame.quality().hasWideGlows() ? 0 : 1);
    quad.draw();
  }

  void bindTo(Program program, Frame frame) {
    float reach = (float) reachMm(frame);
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
    boolean aboveFloor = frame.camera().eye().z() > 1e-3;
    Matrix3f farAway = new Matrix3f(0, 0, 0, 0, 0, 0, 2, 2, 1);
    double turn = Math.toRadians(frame.turntableDegrees());
    double lines = Math.min(24, reach / (Stage.GRID_CELLS * frame.city().pitchMm()));
    program
        .set("floorMap", 1, map.texture())
        .set("floorFromPicture", aboveFloor ? pictureFromFloor.invert() : farAway)
        .set("gridTurn", lines * Math.cos(turn), lines * Math.sin(turn));
  }

  private static double reachMm(Frame frame) {
    return Stage.around(frame.city().plinth()).floorReachMm();
  }

  @Override
  public void close() {
    map.close();
  }
}
