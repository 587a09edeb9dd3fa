package skyline.internal.output.page;

import static skyline.internal.render.shading.Quality.BLOOM_SHRINK;
import static skyline.internal.scene.ShadingConstants.BLOOM_CORE;
import static skyline.internal.scene.ShadingConstants.BLOOM_MM;
import static skyline.internal.scene.ShadingConstants.BLUR_WIDENING;
import static skyline.internal.scene.ShadingConstants.MIRROR_BLUR_MM;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import skyline.internal.output.page.Pass.Blur;
import skyline.internal.output.page.Pass.Draw;
import skyline.internal.output.page.Pass.Kind;
import skyline.internal.output.page.Pass.Target;
import skyline.internal.render.shading.Quality;
import skyline.internal.render.shading.SceneUniforms;
import skyline.internal.render.shading.Shader;
import skyline.internal.render.shading.Shaders;
import skyline.internal.render.shading.ShadowView;
import skyline.internal.render.shading.Style;
import skyline.internal.render.shading.Surface;
import skyline.internal.render.shading.Uniforms;
import skyline.internal.scene.Scene;

/** The steps that the OpenGL renderer takes for a still, as a list for the page's script to run. */
final class Passes {
  static final String QUAD = "quad";
  static final String HEIGHT_MAP = "heightMap";

  private static final Quality QUALITY = Quality.STILL;

  /** As many as the renderer takes for a desktop's window. */
  private static final int BLOOM_PASSES = 6;

  private static final double NO_LIMIT = 1e6;
  private static final float[] NO_COLOR = {0, 0, 0};

  private final Scene scene;
  private final Shaders shaders;
  private final SceneUniforms uniforms;
  private final ShadowView shadows;
  private final List<Pass> passes = new ArrayList<>();

  private Passes(Scene scene) {
    this.scene = scene;
    shaders = new Shaders(scene.appearance(), Style.STILL);
    uniforms = new SceneUniforms(scene.city(), shaders);
    shadows =
        ShadowView.of(
            scene.city(), scene.appearance().lighting().key(), QUALITY.shadows().mapSize());
  }

  /** The heights' uniforms are those of the image {@link #HEIGHT_MAP}. */
  static List<Pass> of(Scene scene, Uniforms heights) {
    Passes list = new Passes(scene);
    list.addShadows();
    list.addCity(heights);
    if (list.shaders.reflects()) {
      list.addMirror();
    }
    if (list.shaders.blooms()) {
      list.addBloom();
    }
    list.addBackdrop();
    return list.passes;
  }

  private void addShadows() {
    List<Draw> casters = new ArrayList<>();
    for (Surface surface : List.of(Surface.COLUMNS, Surface.LETTERING, Surface.PLINTH)) {
      Uniforms view = new Uniforms().set("clipFromWorld", shadows.clipFromWorld());
      casters.add(draw(Shader.DEPTH, surface, view, Map.of()));
    }
    Target map = new Target("shadows", Kind.SHADOW, shadows.width(), shadows.height(), 1);
    passes.add(new Pass(map, true, false, casters));

    Uniforms lit = uniforms.floor().setAll(shadowUniforms());
    Draw shade = onQuad(shaders.floor(), lit, Map.of("shadowMap", "shadows"), Blur.NONE);
    Target floor =
        new Target("floor", Kind.COLOR, QUALITY.floorMapSize(), QUALITY.floorMapSize(), 1);
    passes.add(new Pass(floor, true, false, List.of(shade)));
  }

  private void addCity(Uniforms heights) {
    List<Draw> draws = new ArrayList<>();
    for (Surface surface : Surface.values()) {
      draws.add(
          draw(
              shaders.surface(surface),
              surface,
              uniforms.surface(surface).setAll(heights).setAll(shadowUniforms()),
              Map.of("shadowMap", "shadows", "heightMap", HEIGHT_MAP)));
    }
    passes.add(new Pass(Target.shrunk("city", Kind.MULTISAMPLED, 1), false, false, draws));
  }

  private void addMirror() {
    int shrink = QUALITY.mirrorShrink();
    List<Draw> draws = new ArrayList<>();
    for (Surface surface : Surface.values()) {
      if (surface.isMirrored()) {
        draws.add(draw(shaders.mirror(0), surface, uniforms.mirror(surface), Map.of()));
      }
    }
    passes.add(new Pass(Target.shrunk("sharp", Kind.DEPTH, shrink), false, true, draws));
    double mm = MIRROR_BLUR_MM * scene.city().unitMm();
    Blur soft = new Blur(mm, 0.6 * shrink, 1.6 * shrink, 1);
    addBlurs("mirror", shrink, blur("sharp", soft, false));
  }

  private void addBloom() {
    addBlurs("bloom0", BLOOM_SHRINK, blur("city", new Blur(0, 1, 1, 1), true));
    double reachMm = 0.8 * BLOOM_MM * scene.city().unitMm();
    for (int pass = 1; pass < BLOOM_PASSES; pass++) {
      Blur blur = new Blur(reachMm / Math.pow(BLUR_WIDENING, BLOOM_PASSES - pass), 0, NO_LIMIT, 1);
      addBlurs("bloom" + pass, BLOOM_SHRINK, blur("bloom" + (pass - 1), blur, false));
    }
    addBlurs(
        "bloom",
        BLOOM_SHRINK,
        blur("bloom" + BLOOM_PASSES / 2, Blur.NONE, false),
        blur("bloom" + (BLOOM_PASSES - 1), new Blur(reachMm, 0, NO_LIMIT, 1 - BLOOM_CORE), false));
  }

  private void addBackdrop() {
    Map<String, String> layers =
        Map.of("city", "city", "floorMap", "floor", "mirrorImage", "mirror", "bloomImage", "bloom");
    Uniforms whole = new Uniforms().set("tile", 0, 0, 1, 1).set("gridTurn", 1, 0);
    List<Draw> draws = new ArrayList<>();
    draws.add(onQuad(shaders.backdrop(0), uniforms.backdrop().setAll(whole), layers, Blur.NONE));
    for (Uniforms lamp : uniforms.lamps()) {
      draws.add(
          new Draw(shaders.lamp(0), QUAD, NO_COLOR, lamp.setAll(whole), layers, Blur.NONE, true));
    }
    passes.add(new Pass(Target.shrunk("canvas", Kind.CANVAS, 1), false, false, draws));
  }

  private Uniforms shadowUniforms() {
    return shadows.uniforms(QUALITY.shadows().samples());
  }

  private void addBlurs(String target, int shrink, Draw... blurs) {
    passes.add(new Pass(Target.shrunk(target, Kind.COLOR, shrink), false, false, List.of(blurs)));
  }

  private Draw draw(Shader shader, Surface surface, Uniforms values, Map<String, String> textures) {
    float[] color = surface.material(scene.appearance().materials()).color().linear();
    return new Draw(shader, surface.name(), color, values, textures, Blur.NONE, false);
  }

  private static Draw blur(String source, Blur blur, boolean onlyBright) {
    Uniforms values = new Uniforms().set("onlyBright", onlyBright ? 1 : 0);
    return onQuad(Shader.BLUR, values, Map.of("source", source), blur);
  }

  private static Draw onQuad(
      Shader shader, Uniforms values, Map<String, String> textures, Blur blur) {
    return new Draw(
        shader, QUAD, NO_COLOR, values.set("rectangle", 0, 0, 1, 1), textures, blur, false);
  }
}
