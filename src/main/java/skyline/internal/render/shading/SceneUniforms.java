package skyline.internal.render.shading;

import static skyline.internal.scene.appearance.ShadingConstants.BEAM_STRENGTH;
import static skyline.internal.scene.appearance.ShadingConstants.CELL_MM;
import static skyline.internal.scene.appearance.ShadingConstants.DIRECTIONAL_BEAM_DEGREES;
import static skyline.internal.scene.appearance.ShadingConstants.MIRROR_DEPTH;
import static skyline.internal.scene.appearance.ShadingConstants.MOST_GRID_LINES;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector4f;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.appearance.Backdrop;
import skyline.internal.scene.appearance.Light;
import skyline.internal.scene.appearance.Lighting;
import skyline.internal.scene.appearance.Material;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.appearance.SurfaceDetail;
import skyline.internal.scene.appearance.Tint;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Plinth;
import skyline.internal.scene.city.Stage;

/**
 * The uniforms of each of the {@link Shaders} that no camera changes. Those of a {@link ShadowView}
 * and a {@link HeightMap} come with them.
 */
public final class SceneUniforms {
  private static final Rgb HIGHLIGHT = new Rgb(0xffdc7c);

  private final City city;
  private final Shaders shaders;
  private final Appearance appearance;
  private final RenderStyle style;
  private final Stage stage;

  public SceneUniforms(City city, Shaders shaders) {
    this.city = city;
    this.shaders = shaders;
    appearance = shaders.appearance();
    style = shaders.style();
    stage = Stage.around(city.plinth());
  }

  public Uniforms surface(Surface surface) {
    Material material = surface.material(appearance.materials());
    double metal = shaders.metal(surface);
    return common()
        .setAll(lights(shaders.lighting(surface), stage))
        .setAll(surface == Surface.COLUMNS ? columns() : plinth(surface != Surface.PLINTH))
        .set("unitMm", city.unitMm())
        .set("cellUnitMm", city.pitchMm() / CELL_MM)
        .set("material", material.specular(), material.shininess(), metal, material.glow());
  }

  private Uniforms common() {
    Rgb idle = appearance.materials().columns().color();
    return new Uniforms()
        .set("dimmed", idle.towards(new Rgb(0x808080), 0.15).linear())
        .set("highlight", HIGHLIGHT.linear())
        .set("ambientAbove", appearance.lighting().above().linear())
        .set("ambientBelow", appearance.lighting().below().linear());
  }

  private Uniforms columns() {
    SurfaceDetail detail = appearance.detail();
    return new Uniforms()
        .set("columnSpan", city.columnWidthMm() / 2, city.plinth().heightMm(), city.palestAtMm())
        .set("edges", detail.edges())
        .set("paling", detail.paling())
        .set("windows", detail.windows().color().linear(), detail.windows().strength());
  }

  private Uniforms plinth(boolean lettering) {
    Plinth plinth = city.plinth();
    Tint grain = appearance.detail().grain();
    Tint trim = appearance.detail().trim();
    double end = Math.atan2(plinth.footLengthMm() - plinth.topLengthMm(), 2 * plinth.heightMm());
    double side = Math.atan2(plinth.footDepthMm() - plinth.topDepthMm(), 2 * plinth.heightMm());
    return new Uniforms()
        .set("plinthTop", plinth.topLengthMm() / 2, plinth.topDepthMm() / 2, plinth.heightMm())
        .set("plinthSlopes", Math.cos(end), Math.sin(end), Math.cos(side), Math.sin(side))
        .set("grain", grain.color().linear(), lettering ? 0 : grain.strength())
        .set("trim", trim.color().linear(), lettering ? 0 : trim.strength())
        .set("grainDetail", style.grainDetail())
        .set("lettering", lettering ? 1 : 0);
  }

  Uniforms mirror(Surface surface) {
    Light key = appearance.lighting().key();
    Vector4f place = stage.place(key);
    Vector3f towards = new Vector3f(place.x, place.y, place.z);
    double reaching =
        key.intensity() / (1 + place.w * towards.lengthSquared() * falloff(key, stage));
    // A lamp at the very middle shines from above.
    towards.add(0, 0, 1e-6f).normalize();
    float[] color = key.color().linear();
    return common()
        .set("keyDirection", towards.x, towards.y, towards.z)
        .set("keyColor", reaching * color[0], reaching * color[1], reaching * color[2])
        .set("glow", surface.material(appearance.materials()).glow())
        .set("groundMm", city.plinth().heightMm())
        .set("mirrorDepthMm", MIRROR_DEPTH * style.reflection().depth() * city.plinth().heightMm());
  }

  Uniforms floor() {
    Backdrop backdrop = appearance.backdrop();
    Plinth plinth = city.plinth();
    return lights(appearance.lighting(), stage)
        .set("reachMm", stage.floorReachMm())
        .set("unitMm", city.unitMm())
        .set("halfFoot", plinth.footLengthMm() / 2, plinth.footDepthMm() / 2)
        .set("shade", backdrop.shadow().color().encoded(), backdrop.shadowStrength())
        .set("lampPools", style.glows().pools() && !backdrop.transparent() ? 1 : 0);
  }

  Uniforms scenery() {
    Backdrop backdrop = appearance.backdrop();
    double gridLines = stage.floorReachMm() / (Stage.GRID_CELLS * city.pitchMm());
    return new Uniforms()
        .set("page", backdrop.page().encoded())
        .set("sky", backdrop.sky().color().encoded(), backdrop.sky().strength())
        .set("surface", backdrop.floor().color().encoded(), backdrop.floor().strength())
        .set("grid", backdrop.grid().color().encoded(), backdrop.grid().strength())
        .set("gridLines", Math.min(MOST_GRID_LINES, gridLines))
        .set("stars", backdrop.stars());
  }

  Uniforms backdrop(boolean aboveFloor) {
    return scenery().setAll(ground(aboveFloor)).set("bloom", appearance.backdrop().bloom());
  }

  Uniforms ground(boolean aboveFloor) {
    double strength = appearance.backdrop().reflection() * style.reflection().strength();
    return new Uniforms().set("reflection", aboveFloor ? strength : 0);
  }

  /** One set for each lamp to draw. */
  List<Uniforms> lamps() {
    List<Uniforms> lamps = new ArrayList<>();
    if (!appearance.backdrop().transparent()) {
      for (Light light : appearance.lighting().lamps()) {
        lamps.add(lamp(light));
      }
    }
    return lamps;
  }

  private Uniforms lamp(Light light) {
    boolean beams = light.kind() != Light.Kind.POINT;
    double bulbs = (beams ? Light.BEAM_IN_BULBS : Light.GLOW_IN_BULBS) * style.glows().halo();
    double cone = light.kind() == Light.Kind.SPOT ? light.coneDegrees() : DIRECTIONAL_BEAM_DEGREES;
    Vector3f aim = stage.toMm(light.target());
    Plinth plinth = city.plinth();
    return new Uniforms()
        .set("lamp", stage.lampMm(light), bulbs * Light.BULB_IN_RADII * stage.radiusMm())
        .set("aim", aim.x, aim.y, aim.z)
        .set("cityTop", plinth.topLengthMm() / 2, plinth.topDepthMm() / 2, city.heightMm())
        .set("color", light.color().encoded())
        .set("bulb", 1 / bulbs)
        .set("beam", Math.cos(Math.toRadians(cone)), beams ? BEAM_STRENGTH : 0);
  }

  /** For lights.glsl. */
  public static Uniforms lights(Lighting lighting, Stage stage) {
    Uniforms uniforms = new Uniforms();
    for (int i = 0; i < lighting.lights().size(); i++) {
      Light light = lighting.lights().get(i);
      Vector4f place = stage.place(light);
      Vector3f color = new Vector3f(light.color().linear()).mul((float) light.intensity());
      double cone = Math.toRadians(light.coneDegrees());
      uniforms
          .set("lightPlace[" + i + "]", place.x, place.y, place.z, falloff(light, stage))
          .set("lightColor[" + i + "]", color, Math.cos(cone * Light.CONE_CORE));
      if (light.kind() == Light.Kind.SPOT) {
        Vector3f axis = stage.toMm(light.target()).sub(stage.toMm(light.position())).normalize();
        uniforms.set("lightAxis[" + i + "]", axis, Math.cos(cone));
      }
    }
    return uniforms;
  }

  private static double falloff(Light light, Stage stage) {
    double rangeMm = light.range() * stage.radiusMm();
    return 1 / (rangeMm * rangeMm);
  }
}
