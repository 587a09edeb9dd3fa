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

import org.joml.Vector4f;
import skyline.internal.render.gl.device.Program;
import skyline.internal.render.gl.device.Programs;
import skyline.internal.render.gl.device.Texture;
import skyline.internal.render.shading.HeightMap;
import skyline.internal.render.shading.SceneUniforms;
import skyline.internal.render.shading.Shaders;
import skyline.internal.render.shading.Surface;
import skyline.internal.render.shading.Uniforms;

/** Draws the lit city, or its mirror image, into the bound framebuffer. */
final class CityPass implements AutoCloseable {
  /** Up to this many pixels from one column to the next, light barely changes across one. */
  private static final int NARROW_PIXELS = 14;

  private final Programs programs;
  private final CityMeshes meshes = new CityMeshes();
  private final Texture heights = new Texture();
  private final ShadowMap shadows = new ShadowMap();
  private Uniforms heightUniforms = new Uniforms();

  CityPass(Programs programs) {
    this.programs = programs;
  }

  /** Works out all that does not depend on the camera. Lights turn with the city, so theirs too. */
  void prepare(Frame frame) {
    meshes.show(frame.city(), frame.appearance().materials());
    HeightMap map = HeightMap.of(frame.city());
    heights.upload(map.width(), map.height(), map.rgba());
    heightUniforms = map.uniforms();
    shadows.draw(programs, meshes, frame);
  }

  ShadowMap shadows() {
    return shadows;
  }

  void draw(Frame frame) {
    Uniforms view = frame.cameraUniforms();
    SceneUniforms uniforms = frame.uniforms();
    boolean narrow =
        frame.quality().vertexLights() && frame.city().pitchMm() < NARROW_PIXELS * frame.pixelMm();
    Shaders shaders = frame.shaders();
    begin(GL_CCW);
    for (Surface surface : Surface.values()) {
      Program program =
          programs.use(
              narrow && surface == Surface.COLUMNS
                  ? shaders.narrowColumns()
                  : shaders.surface(surface));
      program.set(uniforms.surface(surface)).set(view);
      program.set("heightMap", 1, heights).set(heightUniforms);
      shadows.bindTo(program, frame.quality().shadows().samples());
      meshes.draw(surface, frame.camera().eye(), frame.emphasis());
    }
    end();
  }

  void drawMirrored(Frame frame) {
    Program program =
        programs
            .use(frame.shaders().mirror(frame.textAreas().size()))
            .set(frame.textUniforms().set("clipFromWorld", frame.camera().clipFromWorld()))
            .set("targetSize", frame.width(), frame.height());
    Vector4f eye = frame.camera().eye().mul(1, 1, -1, 1, new Vector4f());
    begin(GL_CW);
    for (Surface surface : Surface.values()) {
      if (surface.isMirrored()) {
        program.set(frame.uniforms().mirror(surface));
        meshes.draw(surface, eye, frame.emphasis());
      }
    }
    end();
  }

  private static void begin(int frontFace) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glFrontFace(frontFace);
  }

  private static void end() {
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
  }

  @Override
  public void close() {
    meshes.close();
    heights.close();
    shadows.close();
  }
}
