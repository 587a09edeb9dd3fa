package skyline.internal.render.svg;

import static org.joml.Math.clamp;
import static org.joml.Math.lerp;
import static skyline.internal.scene.appearance.ShadingConstants.CELL_MM;
import static skyline.internal.scene.appearance.ShadingConstants.METAL_BOX;
import static skyline.internal.scene.appearance.ShadingConstants.METAL_BOX_PHASE;
import static skyline.internal.scene.appearance.ShadingConstants.METAL_DARK;
import static skyline.internal.scene.appearance.ShadingConstants.METAL_DIFFUSE;
import static skyline.internal.scene.appearance.ShadingConstants.METAL_DRIFT_X;
import static skyline.internal.scene.appearance.ShadingConstants.METAL_DRIFT_Y;
import static skyline.internal.scene.appearance.ShadingConstants.METAL_DRIFT_Z;
import static skyline.internal.scene.appearance.ShadingConstants.METAL_IN_SHADOW;
import static skyline.internal.scene.appearance.ShadingConstants.METAL_RAY_X;
import static skyline.internal.scene.appearance.ShadingConstants.METAL_RAY_Y;
import static skyline.internal.scene.appearance.ShadingConstants.METAL_RAY_Z;
import static skyline.internal.scene.appearance.ShadingConstants.METAL_SKY;
import static skyline.internal.scene.appearance.ShadingConstants.METAL_STRIP;
import static skyline.internal.scene.appearance.ShadingConstants.METAL_STRIP_RATE;
import static skyline.internal.scene.appearance.ShadingConstants.OCCLUSION_FAR_MM;
import static skyline.internal.scene.appearance.ShadingConstants.OCCLUSION_NEAR_MM;
import static skyline.internal.scene.appearance.ShadingConstants.OCCLUSION_REACH_MM;
import static skyline.internal.scene.appearance.ShadingConstants.OCCLUSION_STRENGTH;
import static skyline.internal.scene.appearance.ShadingConstants.SPECULAR_RAMP;
import static skyline.internal.scene.appearance.ShadingConstants.TONE_KNEE;
import static skyline.internal.scene.appearance.ShadingConstants.TONE_PALING;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.Light;
import skyline.internal.scene.appearance.Lighting;
import skyline.internal.scene.appearance.Material;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.HeightGrid;
import skyline.internal.scene.city.Stage;

/** The colour of a lit point: phong.glsl, occlusion.glsl and color.glsl, on the processor. */
final class Phong {
  static final Vector3dc UP = new Vector3d(0, 0, 1);

  /** The key light comes first. */
  final List<PlacedLight> lights = new ArrayList<>();

  final Stage stage;
  final SvgProjection projection;

  /** 1 for columns of the default width. Their details are measured in this. */
  final double cellUnitMm;

  private final City city;
  private final HeightGrid heights;
  private final double highestMm;
  private final Vector3dc above;
  private final Vector3dc below;

  Phong(Scene scene, SvgProjection projection) {
    Lighting lighting = scene.appearance().lighting();
    city = scene.city();
    stage = Stage.around(city.plinth());
    cellUnitMm = city.pitchMm() / CELL_MM;
    this.projection = projection;
    heights = new HeightGrid(city);
    highestMm = city.heightMm();
    for (Light light : lighting.lights()) {
      lights.add(new PlacedLight(light, stage));
    }
    above = linear(lighting.above());
    below = linear(lighting.below());
  }

  /** A surface that nothing shades. */
  Rgb inTheOpen(Material material, Vector3dc point, Vector3dc normal) {
    Vector3d color = linear(material.color());
    return display(reflected(material, color, point, normal, 1, 1).fma(material.glow(), color));
  }

  /** The linear light that a surface among the columns reflects. Its colour is given apart. */
  Vector3d amongColumns(Material material, Vector3dc color, Vector3dc point, Vector3dc normal) {
    return reflected(
        material, color, point, normal, keyLit(point, normal), openness(point, normal));
  }

  /**
   * The linear light that a surface reflects.
   *
   * @param keyLit the share of the first light that arrives
   * @param open the share of the sky that the point sees
   */
  Vector3d reflected(
      Material material,
      Vector3dc color,
      Vector3dc point,
      Vector3dc normal,
      double keyLit,
      double open) {
    Vector3d mirrored = projection.toEye(point).negate().reflect(normal);
    Vector3d diffuse = ambient(normal).mul(open);
    Vector3d specular = new Vector3d();
    for (PlacedLight light : lights) {
      Vector3d toLight = light.toLight(point);
      double facing = normal.dot(toLight);
      if (facing > 0) {
        double share = light.reaching(point) * (light == lights.get(0) ? keyLit : open);
        double highlight = Math.pow(Math.max(mirrored.dot(toLight), 0), material.shininess());
        diffuse.fma(share * facing, light.color);
        specular.fma(share * highlight * Math.min(SPECULAR_RAMP * facing, 1), light.color);
      }
    }
    if (material.metal() > 0) {
      double shine = environment(mirrored, point) * open * lerp(METAL_IN_SHADOW, 1, keyLit);
      Vector3d deep = new Vector3d(color).div(Math.max(brightest(color), 1e-3));
      deep.set(Math.sqrt(deep.x), Math.sqrt(deep.y), Math.sqrt(deep.z));
      deep.lerp(new Vector3d(1), Math.min(shine, 1));
      diffuse.lerp(new Vector3d(shine).fma(METAL_DIFFUSE, diffuse).mul(deep), material.metal());
      specular.mul(new Vector3d(1).lerp(color, material.metal()));
    }
    return diffuse.mul(color).fma(material.specular(), specular);
  }

  boolean isBuiltOn(Vector3dc point) {
    return heights.height(point.x(), point.y()) > 0;
  }

  Vector3d ambient(Vector3dc normal) {
    return new Vector3d(below).lerp(above, (1 + normal.z()) / 2);
  }

  private double environment(Vector3dc ray, Vector3dc point) {
    double drift = point.dot(METAL_DRIFT_X, METAL_DRIFT_Y, METAL_DRIFT_Z) / city.unitMm();
    double sweep = ray.dot(METAL_RAY_X, METAL_RAY_Y, METAL_RAY_Z) + drift;
    double box = 0.5 + 0.5 * Math.sin(sweep + METAL_BOX_PHASE);
    double strip = 0.5 + 0.5 * Math.sin(METAL_STRIP_RATE * sweep);
    double lit = box * box * (METAL_BOX + METAL_STRIP * strip * strip * strip);
    return (METAL_DARK + lit) * (1 + METAL_SKY * ray.z());
  }

  private double openness(Vector3dc point, Vector3dc normal) {
    Vector3d beside = new Vector3d(point).fma(OCCLUSION_REACH_MM * cellUnitMm, normal);
    double up = point.z() - city.plinth().heightMm();
    double near = Math.max(0, heights.near(beside.x, beside.y) - up) / cellUnitMm;
    double far = Math.max(0, heights.far(beside.x, beside.y) - up) / cellUnitMm;
    return (1 - OCCLUSION_STRENGTH * near / (near + OCCLUSION_NEAR_MM))
        * (1 - OCCLUSION_STRENGTH * far / (far + OCCLUSION_FAR_MM));
  }

  /** Two rays, side by side, let a face lie half in shadow. */
  private double keyLit(Vector3dc point, Vector3dc normal) {
    Vector3d toLight = lights.get(0).toLight(point);
    if (toLight.dot(normal) <= 0) {
      return 0;
    }
    Vector3d clear = new Vector3d(point).fma((1 - normal.z()) * city.gapMm() / 2, normal);
    Vector3d aside = new Vector3d(1 - Math.abs(normal.x()), 1 - Math.abs(normal.y()), 0);
    aside.mul(city.columnWidthMm() / 4);
    return (reaches(new Vector3d(clear).add(aside), toLight) + reaches(clear.sub(aside), toLight))
        / 2;
  }

  /** Walks from a point towards a light, and gives 0 if a column is in the way, or else 1. */
  private double reaches(Vector3d point, Vector3dc way) {
    double level = Math.max(0.1, Math.sqrt(1 - way.z() * way.z()));
    Vector3d step = new Vector3d(way).mul(0.4 * city.pitchMm() / level);
    double endX = city.plinth().topLengthMm() / 2;
    double endY = city.plinth().topDepthMm() / 2;
    while (point.z < highestMm && Math.abs(point.x) < endX && Math.abs(point.y) < endY) {
      point.add(step);
      if (point.z < city.plinth().heightMm() + heights.height(point.x, point.y)) {
        return 0;
      }
    }
    return 1;
  }

  /** Linear light as the screen shows it. */
  static Rgb display(Vector3dc light) {
    double peak = Math.max(brightest(light), TONE_KNEE);
    double squeezed = 1 - (1 - TONE_KNEE) * (1 - TONE_KNEE) / (peak + 1 - 2 * TONE_KNEE);
    double excess = TONE_PALING * (peak - squeezed);
    Vector3d mapped = new Vector3d(light).mul(squeezed / peak);
    mapped.lerp(new Vector3d(squeezed), excess / (1 + excess));
    return Rgb.ofLinear(mapped.x, mapped.y, mapped.z);
  }

  static Vector3d linear(Rgb color) {
    return new Vector3d(color.linear());
  }

  static double brightest(Vector3dc color) {
    return Math.max(color.x(), Math.max(color.y(), color.z()));
  }

  static double smoothstep(double from, double to, double value) {
    double t = clamp(0, 1, (value - from) / (to - from));
    return t * t * (3 - 2 * t);
  }
}
