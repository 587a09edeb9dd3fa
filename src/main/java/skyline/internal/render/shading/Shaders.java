package skyline.internal.render.shading;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.appearance.Backdrop;
import skyline.internal.scene.appearance.Light;
import skyline.internal.scene.appearance.Lighting;
import skyline.internal.scene.appearance.Materials;
import skyline.internal.scene.appearance.SurfaceDetail;

/** The variant of each program that draws an appearance in a style. */
public record Shaders(Appearance appearance, RenderStyle style) {
  /**
   * All but the columns share one, which saves compiling another.
   *
   * @param vertexLights lights corners alone, which is enough for columns a few pixels wide
   */
  public Shader surface(Surface surface, boolean vertexLights) {
    List<String> defines = lightDefines(lighting(surface));
    SurfaceDetail detail = appearance.detail();
    Materials materials = appearance.materials();
    addIf(defines, "SOFT_SHADOWS", style.softShadows());
    addIf(defines, "VERTEX_LIGHTS", vertexLights);
    if (surface == Surface.COLUMNS) {
      defines.add("COLUMNS");
      addIf(defines, "METAL", materials.columns().metal() > 0);
      addIf(defines, "WINDOWS", detail.windows().strength() > 0);
    } else {
      defines.add(detail.texture().name());
      addIf(defines, "FINE_GRAIN", style.grainDetail() > 0);
      addIf(defines, "METAL", materials.lettering().metal() + metal(Surface.PLINTH) > 0);
    }
    return new Shader("surface.vert", "surface.frag", defines);
  }

  public Shader mirror(int textAreas) {
    return new Shader("mirror.vert", "mirror.frag", List.of("TEXT_AREAS " + textAreas));
  }

  public Shader lamp(int textAreas) {
    return new Shader("lamp.vert", "lamp.frag", List.of("TEXT_AREAS " + textAreas));
  }

  public Shader floor() {
    List<String> defines = lightDefines(appearance.lighting());
    defines.add("SOFT_SHADOWS");
    return Shader.onQuad("floor.frag", defines);
  }

  /** Draws what stays still through an animation. */
  public Shader scenery(int textAreas) {
    return Shader.onQuad("scenery.frag", sceneryDefines(textAreas));
  }

  /** Draws what moves on the floor in an animation. */
  public Shader ground(int textAreas) {
    List<String> defines = new ArrayList<>(List.of("TEXT_AREAS " + textAreas));
    addIf(defines, "MIRROR", reflects());
    return Shader.onQuad("ground.frag", defines);
  }

  public Shader backdrop(int textAreas) {
    if (appearance.backdrop().transparent()) {
      return Shader.onQuad("backdrop.frag", List.of("TEXT_AREAS " + textAreas, "TRANSPARENT"));
    }
    List<String> defines = sceneryDefines(textAreas);
    addIf(defines, "MIRROR", reflects());
    addIf(defines, "BLOOM", blooms());
    return Shader.onQuad("backdrop.frag", defines);
  }

  /** Whether the backdrop reads a mirror image. */
  public boolean reflects() {
    return !appearance.backdrop().transparent() && appearance.backdrop().reflection() > 0;
  }

  /** Whether the backdrop reads a bloom image. */
  public boolean blooms() {
    Backdrop backdrop = appearance.backdrop();
    return !backdrop.transparent() && backdrop.bloom() > 0 && style.glows().bloom();
  }

  Lighting lighting(Surface surface) {
    return surface == Surface.COLUMNS || style.glows().pools()
        ? appearance.lighting()
        : appearance.lighting().withoutAccents();
  }

  double metal(Surface surface) {
    return surface != Surface.PLINTH || style.glows().sheen()
        ? surface.material(appearance.materials()).metal()
        : 0;
  }

  private List<String> sceneryDefines(int textAreas) {
    List<String> defines = new ArrayList<>(List.of("TEXT_AREAS " + textAreas));
    addIf(defines, "STARS", appearance.backdrop().stars() > 0);
    return defines;
  }

  private static List<String> lightDefines(Lighting lighting) {
    StringJoiner kinds = new StringJoiner(",", "LIGHT_KINDS ", "");
    for (Light light : lighting.lights()) {
      kinds.add(light.kind().name());
    }
    return new ArrayList<>(List.of("LIGHT_COUNT " + lighting.lights().size(), kinds.toString()));
  }

  private static void addIf(List<String> defines, String define, boolean wanted) {
    if (wanted) {
      defines.add(define);
    }
  }
}
