package skyline.internal.render.gl;

import static org.lwjgl.opengl.GL33C.GL_CCW;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_CW;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glFrontFace;

import org.joml.Matrix4f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;
import skyline.internal.render.gl.device.Program;
import skyline.internal.render.gl.device.Programs;
import skyline.internal.scene.Material;
import skyline.internal.scene.Materials;

/** Draws the lit city, or its mirror image, into the bound framebuffer. */
final class CityPass implements AutoCloseable {
  private static final int MANY_COLUMNS = 1500;

  private final Programs programs;
  private final CityMeshes meshes = new CityMeshes();
  private final HeightMap heights = new HeightMap();
  private final ShadowMap shadows = new ShadowMap();
  private @Nullable Frame prepared;

  CityPass(Programs programs) {
    this.programs = programs;
  }

  /** Brings up to date all that does not depend on the camera, and says whether any was not. */
  @SuppressWarnings("ReferenceEquality") // Values are immutable, and comparing them is slow.
  boolean prepare(Frame frame) {
    boolean newCity = meshes.show(frame.city(), frame.appearance().materials());
    if (newCity) {
      heights.build(frame.city());
    }
    if (!newCity
        && prepared != null
        && prepared.appearance() == frame.appearance()
        && prepared.quality().compareTo(frame.quality()) >= 0) {
      return false;
    }
    shadows.draw(programs, meshes, frame);
    prepared = frame;
    return true;
  }

  ShadowMap shadows() {
    return shadows;
  }

  void draw(Frame frame, boolean mirrored) {
    Materials materials = frame.appearance().materials();
    Matrix4f clipFromWorld =
        frame.camera().clipFromWorld().scale(1, 1, mirrored ? -1 : 1, new Matrix4f());
    Vector4f eye = frame.camera().eye().mul(1, 1, mirrored ? -1 : 1, 1, new Vector4f());
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glFrontFace(mirrored ? GL_CW : GL_CCW);
    // From below the plinth hides most of the columns, so there it goes first.
    for (Surface surface : mirrored ? Surface.FROM_BELOW : Surface.FROM_ABOVE) {
      Program program = surface.program(programs, frame.appearance(), frame.quality(), mirrored);
      surface.setUniforms(program, frame);
      program.set("clipFromWorld", clipFromWorld).set("eye", eye);
      shadows.bindTo(program);
      heights.bindTo(program);
      switch (surface) {
        case COLUMNS -> {
          if (!(mirrored && isCrowdedDraft(frame))) {
            meshes.columns.draw(eye);
          }
        }
        case PLINTH -> meshes.plinth.draw();
        case LETTERING -> {
          meshes.lettering.draw();
          if (!mirrored) {
            Material marks = materials.lettering();
            Surface.setMaterial(
                program, marks.withColor(marks.color().towards(materials.plinth().color(), 0.25)));
            meshes.monthMarks.draw();
          }
        }
      }
    }
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
  }

  /** Many years cost by the triangle, which no drop in resolution helps. */
  private static boolean isCrowdedDraft(Frame frame) {
    return frame.quality() == Quality.DRAFT && frame.city().columns().size() > MANY_COLUMNS;
  }

  @Override
  public void close() {
    meshes.close();
    heights.close();
    shadows.close();
  }
}
