package skyline.internal.render.shading;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import skyline.internal.scene.appearance.Light;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Stage;

/**
 * How the key light sees the city. Lights turn with the city, so no camera changes it.
 *
 * @param light a position with w = 1, or a direction with w = 0
 * @param clipFromWorld for drawing the map, with {@link Shader#DEPTH} and this polygon offset
 * @param width the map's, in texels
 */
public record ShadowView(
    Vector4fc light, Matrix4fc clipFromWorld, int width, int height, double texelMm) {
  public static final float OFFSET_FACTOR = 1.2f;
  public static final float OFFSET_UNITS = 16;

  /** With about {@code texels} along the map's longer side. */
  public static ShadowView of(City city, Light key, int texels) {
    Stage stage = Stage.around(city.plinth());
    float roof = (float) Math.max(city.heightMm(), stage.unitMm().z());
    Vector4f light = stage.place(key);
    // Shadows are projected onto the floor, which a light under the roofs would never reach.
    light.z = Math.max(light.z, light.w > 0 ? 1.3f * roof : 0.2f);
    Matrix4f clipFromWorld = ontoFloor(light, roof);

    Vector3f least = new Vector3f(Float.MAX_VALUE);
    Vector3f most = new Vector3f(-Float.MAX_VALUE);
    Vector3f point = new Vector3f();
    float[] corners = city.corners();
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
    double depth = most.y - least.y + 2 * margin;
    double texelMm = Math.max(length, depth) / texels;
    return new ShadowView(
        light, clipFromWorld, inSteps(length / texelMm), inSteps(depth / texelMm), texelMm);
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

  /**
   * Rounds up, so that a growing city does not reallocate the map in every frame, and never to a
   * power of two, for which llvmpipe would compile every program again.
   */
  private static int inSteps(double texels) {
    return ((int) texels / 128 + 1) * 128 + 4;
  }

  /** For shadow.glsl, which reads the map that many times for a soft shadow. */
  public Uniforms uniforms(int samples) {
    Matrix4f mapFromClip = new Matrix4f().translation(0.5f, 0.5f, 0.5f).scale(0.5f);
    return new Uniforms()
        .set("shadowFromWorld", mapFromClip.mul(clipFromWorld))
        .set("shadowBiasMm", texelMm)
        .set("shadowSamples", samples);
  }
}
