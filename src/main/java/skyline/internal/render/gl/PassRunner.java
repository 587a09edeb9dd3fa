package skyline.internal.render.gl;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_CCW;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_CONSTANT_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_CW;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_CONSTANT_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_POLYGON_OFFSET_FILL;
import static org.lwjgl.opengl.GL33C.glBlendColor;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glFrontFace;
import static org.lwjgl.opengl.GL33C.glPolygonOffset;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import skyline.internal.render.gl.device.Area;
import skyline.internal.render.gl.device.Framebuffer;
import skyline.internal.render.gl.device.GlCache;
import skyline.internal.render.gl.device.GlObject;
import skyline.internal.render.gl.device.Program;
import skyline.internal.render.gl.device.Programs;
import skyline.internal.render.gl.device.Texture;
import skyline.internal.render.gl.device.VertexArray;
import skyline.internal.render.shading.HeightMap;
import skyline.internal.render.shading.Passes;
import skyline.internal.render.shading.RenderPass;
import skyline.internal.render.shading.RenderPass.Draw;
import skyline.internal.render.shading.RenderTarget;
import skyline.internal.render.shading.RenderTarget.Storage;
import skyline.internal.render.shading.Shader;
import skyline.internal.render.shading.ShadowView;
import skyline.internal.render.shading.Uniforms;

/** Runs passes with OpenGL, and adds the uniforms that follow the camera. */
final class PassRunner implements GlObject {
  /** More than the passes have names for. */
  private static final int MOST_FRAMEBUFFERS = 64;

  private final Programs programs;
  private final VertexArray square;
  private final CityMeshes meshes = new CityMeshes();
  private final Texture heights = new Texture();
  private final GlCache<String, Framebuffer> framebuffers = new GlCache<>(MOST_FRAMEBUFFERS);

  /** The height map, and what was last drawn into each target. */
  private final Map<String, Texture> textures = new HashMap<>();

  private Vector4fc keyLight = new Vector4f();

  PassRunner(Programs programs, VertexArray square) {
    this.programs = programs;
    this.square = square;
  }

  /** Takes a frame's city in place of the one before, and draws all that no camera changes. */
  Passes light(Frame frame) {
    meshes.show(frame.city(), frame.appearance().materials());
    HeightMap map = HeightMap.of(frame.city());
    heights.upload(map.width(), map.height(), map.rgba());
    textures.put(Passes.HEIGHT_MAP, heights);
    Passes passes = new Passes(frame.city(), frame.appearance(), frame.options(), map);
    keyLight = passes.keyLight();
    run(passes.lighting(), frame);
    return passes;
  }

  /** Returns the last one's target, bound. */
  Framebuffer run(List<RenderPass> passes, Frame frame) {
    Framebuffer drawn = null;
    for (RenderPass pass : passes) {
      drawn = run(pass, frame, frame.whole());
    }
    return requireNonNull(drawn);
  }

  /** Draws that area of a frame. Returns the pass's target, bound. */
  Framebuffer run(RenderPass pass, Frame frame, Area area) {
    RenderTarget target = pass.target();
    Frame seen = frame.tile(area);
    Frame shrunk = seen.shrunk(target.shrink());
    int width = target.width() > 0 ? target.width() : shrunk.width();
    int height = target.width() > 0 ? target.height() : shrunk.height();
    Framebuffer drawn = begin(target.name(), target.storage(), width, height);
    glFrontFace(pass.mirrored() ? GL_CW : GL_CCW);

    // The mirror finds the text by its own pixels, which overhang the frame's.
    Uniforms view = (pass.mirrored() ? frame.shrunk(target.shrink()) : frame).backdropUniforms();
    view.setAll(seen.cameraUniforms());
    view.set("targetSize", width, height).set("tile", area.within(frame.whole()));
    for (Draw draw : pass.draws()) {
      Program program = programs.use(draw.shader()).offer(view).set(draw.uniforms());
      int unit = 0;
      for (Map.Entry<String, String> read : draw.textures().entrySet()) {
        program.set(read.getKey(), unit++, requireNonNull(textures.get(read.getValue())));
      }
      if (draw.surface() == null) {
        program.offer(frame.blurUniforms(draw.spread()));
        drawSquare(draw);
      } else if (target.storage() == Storage.SHADOW) {
        meshes.draw(draw.surface(), keyLight, Emphasis.NONE);
      } else {
        Vector4f eye = frame.camera().eye().mul(1, 1, pass.mirrored() ? -1 : 1, 1, new Vector4f());
        meshes.draw(draw.surface(), eye, frame.emphasis());
      }
    }
    if (target.storage() == Storage.MULTISAMPLED) {
      drawn = resolve(drawn, target.name(), seen);
    }
    textures.put(target.name(), drawn.texture());
    return drawn;
  }

  /** Sets all the state that a pass relies on, as the one before may have failed halfway. */
  private Framebuffer begin(String name, Storage storage, int width, int height) {
    Framebuffer target = framebuffers.get(name + " " + storage, key -> new Framebuffer(storage));
    target.bind(width, height);
    boolean hasDepth = storage != Storage.COLOR;
    enable(GL_DEPTH_TEST, hasDepth);
    enable(GL_CULL_FACE, hasDepth && storage != Storage.SHADOW);
    enable(GL_POLYGON_OFFSET_FILL, storage == Storage.SHADOW);
    glPolygonOffset(ShadowView.OFFSET_FACTOR, ShadowView.OFFSET_UNITS);
    glDisable(GL_BLEND);
    if (hasDepth) {
      glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }
    return target;
  }

  /**
   * Blends even what is opaque, as llvmpipe compiles an opaque program twice. That pays only for
   * the layers, which fill every frame of a GIF.
   */
  private void drawSquare(Draw draw) {
    enable(GL_BLEND, !draw.shader().name().equals(Shader.LAYERS.name()));
    glBlendColor(0, 0, 0, (float) draw.opacity());
    if (draw.over()) {
      glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    } else {
      glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    }
    square.draw();
  }

  /** Averages the samples, where the city may be. */
  private Framebuffer resolve(Framebuffer samples, String name, Frame frame) {
    Framebuffer resolved = begin(name, Storage.COLOR, frame.width(), frame.height());
    glClear(GL_COLOR_BUFFER_BIT);
    programs
        .use(Shader.resolve(samples.sampleCount()))
        .set("source", 0, samples.texture())
        .set("rectangle", frame.cityArea().within(frame.whole()));
    square.draw();
    return resolved;
  }

  private static void enable(int capability, boolean wanted) {
    if (wanted) {
      glEnable(capability);
    } else {
      glDisable(capability);
    }
  }

  /** Frees the targets that no pass has drawn into since the last call. */
  void sweep() {
    framebuffers.sweep();
  }

  @Override
  public void close() {
    framebuffers.close();
    heights.close();
    meshes.close();
  }
}
