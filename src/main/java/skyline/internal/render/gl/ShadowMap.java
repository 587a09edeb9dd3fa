package skyline.internal.render.gl;

import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_POLYGON_OFFSET_FILL;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glPolygonOffset;

import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import skyline.internal.render.gl.device.Framebuffer;
import skyline.internal.render.gl.device.Program;
import skyline.internal.render.gl.device.Programs;
import skyline.internal.scene.City;
import skyline.internal.scene.CityCorners;
import skyline.internal.scene.Stage;

/**
 * The city's depth as the key light sees it. Lights turn with the city, so it is seldom redrawn.
 */
final class ShadowMap implements AutoCloseable {
  private final Framebuffer depth = new Framebuffer(Framebuffer.Kind.SHADOW);
  private final Matrix4f shadowFromWorld = new Matrix4f();
  private double texelMm;

  void draw(Programs programs, CityMeshes meshes, Frame frame) {
    City city = frame.city();
    Stage stage = Stage.around(city.plinth());
    float roof = (float) Math.max(city.heightMm(), stage.unitMm().z());
    Vector4f light = stage.place(frame.appearance().lighting().key());
    // Shadows are projected onto the floor, which a light under the roofs would never reach.
    light.z = Math.max(light.z, light.w > 0 ? 1.3f * roof : 0.2f);
    Matrix4f clipFromWorld = ontoFloor(light, roof);

    Vector3f least = new Vector3f(Float.MAX_VALUE);
    Vector3f most = new Vector3f(-Float.MAX_VALUE);
    Vector3f point = new Vector3f();
    float[] corners = CityCorners.corners(city);
    for (int i = 0; i < corners.length; i += 3) {
      clipFromWorld.transformProject(corners[i], corners[i + 1], corners[i + 2], point);
      least.min(point);
      most.max(point);
    }
    // The border must stay empty, as everything beyond the map reads it.
    float margin = 0.01f * least.distance(most);
    clipFromWorld.mulLocal(
        new Matrix4f()
            .ortho(least.x - margin, most.x + margin, least.y - margin, most.y + margin, 1, -1));
    double length = most.x - least.x + 2 * margin;
    double width = most.y - least.y + 2 * margin;
    texelMm = Math.max(length, width) / frame.quality().shadowMapSize;
    shadowFromWorld.translation(0.5f, 0.5f, 0.5f).scale(0.5f).mul(clipFromWorld);

    depth.bind(inSteps(length / texelMm), inSteps(width / texelMm));
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.2f, 16);
    programs
        .use("surface.vert", "depth.frag")
        .set("clipFromWorld", clipFromWorld)
        .set("worldFromModel", new Matrix4f());
    meshes.columns.draw(light);
    meshes.lettering.draw();
    meshes.plinth.draw();
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_DEPTH_TEST);
  }

  /** Slides each point along its ray of light to the floor; depth falls from floor to roof. */
  private static Matrix4f ontoFloor(Vector4fc light, float roof) {
    float shrink = light.w() / light.z();
    return new Matrix4f()
        .m20(-light.x() / light.z())
        .m21(-light.y() / light.z())
        .m22(-0.98f * (2 - shrink * roof) / roof)
        .m32(0.98f)
        .m23(-shrink);
  }

  /** Rounds up, so that a growing city does not reallocate the map in every frame. */
  private static int inSteps(double texels) {
    return ((int) texels / 128 + 1) * 128;
  }

  void bindTo(Program program) {
    program
        .set("shadowMap", 0, depth.texture())
        .set("shadowFromWorld", shadowFromWorld)
        .set("shadowBiasMm", texelMm);
  }

  @Override
  public void close() {
    depth.close();
  }
}
