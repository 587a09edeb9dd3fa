package skyline.internal.render.svg;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import skyline.internal.scene.Light;
import skyline.internal.scene.Lighting;
import skyline.internal.scene.Material;
import skyline.internal.scene.Rgb;
import skyline.internal.scene.Stage;

/** The colour of a lit point: phong.glsl and color.glsl, on the processor. */
final class Shading {
  private static final double KNEE = 0.8;

  final List<PlacedLight> beams = new ArrayList<>();
  private final Vector3dc above;
  private final Vector3dc below;
  private final Lens lens;
  private final double unitMm;

  Shading(Lighting lighting, Stage stage, Lens lens, double unitMm) {
    for (Light light : lighting.lights()) {
      beams.add(new PlacedLight(light, stage));
    }
    above = linear(lighting.above());
    below = linear(lighting.below());
    this.lens = lens;
    this.unitMm = unitMm;
  }

  PlacedLight key() {
    return beams.get(0);
  }

  /** A surface out in the open. */
  Rgb plain(Material material, Vector3dc point, Vector3dc normal) {
    return shown(phong(material, linear(material.color()), point, normal, 1, 1));
  }

  /**
   * The linear light that leaves a surface, whose colour is given apart from its material.
   *
   * @param keyLit the share of the first light that arrives
   * @param open the share of the sky that the point sees
   */
  Vector3d phong(
      Material material,
      Vector3dc color,
      Vector3dc point,
      Vector3dc normal,
      double keyLit,
      double open) {
    Vector3d mirrored = lens.toEye(point).negate().reflect(normal);
    Vector3d diffuse = new Vector3d(below).lerp(above, 0.5 + 0.5 * normal.z()).mul(open);
    Vector3d specular = new Vector3d();
    for (int i = 0; i < beams.size(); i++) {
      PlacedLight beam = beams.get(i);
      Vector3d toLight = beam.toLight(point);
      double facing = normal.dot(toLight);
      if (facing > 0) {
        double share = beam.reaching(point) * (i == 0 ? keyLit : open);
        double highlight = Math.pow(Math.max(mirrored.dot(toLight), 1e-4), material.shininess());
        diffuse.fma(share * facing, beam.color);
        specular.fma(share * highlight * Math.min(8 * facing, 1), beam.color);
      }
    }
    double metal = material.metal();
    if (metal > 0) {
      double shine = metal * studio(mirrored, point) * open * (0.6 + 0.4 * keyLit);
      diffuse.mul(1 - 0.7 * metal).add(shine, shine, shine);
      specular.mul(new Vector3d(1).lerp(color, metal));
    }
    double glow = material.glow();
    return diffuse.add(glow, glow, glow).mul(color).fma(material.specular(), specular);
  }

  private double studio(Vector3dc ray, Vector3dc point) {
    double sweep = ray.dot(3.4, 1.7, 2.2) + point.dot(0.052, 0.03, -0.075) / unitMm;
    double box = 0.5 + 0.5 * Math.sin(sweep + 0.9);
    double strip = 0.5 + 0.5 * Math.sin(2.7 * sweep);
    return (0.16 + box * box * (0.5 + 0.85 * strip * strip)) * (1 + 0.45 * ray.z());
  }

  /** Linear light as the screen shows it. */
  static Rgb shown(Vector3dc light) {
    double peak = Math.max(brightest(light), KNEE);
    double squeezed = 1 - (1 - KNEE) * (1 - KNEE) / (peak + 1 - 2 * KNEE);
    double excess = 0.2 * (peak - squeezed);
    Vector3d mapped =
        new Vector3d(light)
            .mul(squeezed / peak)
            .lerp(new Vector3d(squeezed), excess / (1 + excess));
    return Rgb.ofLinear(mapped.x, mapped.y, mapped.z);
  }

  static Vector3d linear(Rgb color) {
    return new Vector3d(color.linear());
  }

  static double brightest(Vector3dc color) {
    return Math.max(color.x(), Math.max(color.y(), color.z()));
  }

  static double smoothstep(double from, double to, double value) {
    double t = Math.max(0, Math.min(1, (value - from) / (to - from)));
    return t * t * (3 - 2 * t);
  }
}
