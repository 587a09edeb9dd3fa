package skyline.internal.theme;

import java.util.List;
import org.joml.Vector3f;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.appearance.Backdrop;
import skyline.internal.scene.appearance.Light;
import skyline.internal.scene.appearance.Lighting;
import skyline.internal.scene.appearance.Material;
import skyline.internal.scene.appearance.Materials;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.appearance.SurfaceDetail;
import skyline.internal.scene.appearance.Tint;

/** The keys of a theme file, as docs/themes.md gives them. */
final class ThemeFormat {
  private static final int VERSION = 1;
  private static final int MOST_LIGHTS = 8;
  private static final double PALING = 0.2;
  private static final String FINISH = "specular, shininess, metal, glow";

  private ThemeFormat() {}

  static void checkVersion(Section theme) {
    if (theme.number("format", 1, 1000) != VERSION) {
      throw theme.fault("format", "must be " + VERSION + "; a higher one needs a newer Skyline");
    }
  }

  static Theme read(String name, Section theme) {
    theme.allowing(
        "format, description, background, sky, stars, bloom, floor, ambient, lights, plinth, lettering, columns");
    Section plinth =
        theme.section("plinth").allowing("color, " + FINISH + ", texture, grain, trim");
    Section lettering = theme.section("lettering").allowing("color, " + FINISH);
    Section columns = theme.section("columns");
    columns.allowing("levels, parts, other, idle, " + FINISH + ", edges, windows");
    Materials materials =
        new Materials(
            material(plinth, "color"), material(lettering, "color"), material(columns, "idle"));
    SurfaceDetail detail =
        new SurfaceDetail(
            plinth.choice("texture", SurfaceDetail.PlinthTexture.values()),
            tint(plinth, "grain"),
            tint(plinth, "trim"),
            columns.number("edges", 0, 1),
            PALING,
            tint(columns, "windows"));
    return new Theme(
        new Appearance(name, materials, detail, lighting(theme), backdrop(theme)), colors(columns));
  }

  private static Material material(Section section, String colorKey) {
    return new Material(
        section.color(colorKey),
        section.number("specular", 0, 1),
        section.number("shininess", 1, 500),
        section.number("metal", 0, 1),
        section.number("glow", 0, 4));
  }

  private static Tint tint(Section parent, String key) {
    Section tint = parent.section(key).allowing("color, strength");
    return new Tint(tint.color("color"), tint.number("strength", 0, 1));
  }

  private static ColumnColors colors(Section columns) {
    List<List<Rgb>> ramps =
        columns.holdsLists("levels")
            ? columns.list("levels", 1, 24, ThemeFormat::ramp)
            : List.of(ramp(columns, "levels"));
    List<Rgb> named = columns.list("parts", 1, PartColors.MOST, Section::color);
    return new ColumnColors(ramps, new PartColors(named, columns.color("other")));
  }

  private static List<Rgb> ramp(Section parent, String key) {
    return parent.list(key, 4, 4, Section::color);
  }

  private static Lighting lighting(Section theme) {
    Section ambient = theme.section("ambient").allowing("above, below");
    List<Light> lights = theme.list("lights", 1, MOST_LIGHTS, ThemeFormat::light);
    return new Lighting(ambient.color("above"), ambient.color("below"), lights);
  }

  private static Light light(Section parent, String key) {
    Section light = parent.section(key);
    light.allowing("type, color, intensity, position, target, range, cone");
    Light.Kind kind = light.choice("type", Light.Kind.values());
    Vector3f position = point(light, "position");
    Vector3f target = light.has("target") ? point(light, "target") : new Vector3f();
    if (kind != Light.Kind.POINT
        && (position.distance(target) < 0.01 || position.length() < 0.01)) {
      throw light.fault("position", "must be away from what the light points at");
    }
    return new Light(
        kind,
        light.color("color"),
        light.number("intensity", 0, 100),
        position,
        target,
        light.has("range") ? Math.max(0.001, light.number("range", 0, 100)) : 1,
        light.has("cone") ? light.number("cone", 1, 90) : 30,
        false);
  }

  private static Vector3f point(Section parent, String key) {
    List<Float> xyz =
        parent.list(key, 3, 3, (list, index) -> (float) list.number(index, -100, 100));
    return new Vector3f(xyz.get(0), xyz.get(1), xyz.get(2));
  }

  private static Backdrop backdrop(Section theme) {
    Section floor = theme.section("floor").allowing("surface, grid, reflection, shadow");
    return new Backdrop(
        theme.color("background"),
        false,
        tint(theme, "sky"),
        theme.number("stars", 0, 1),
        tint(floor, "surface"),
        tint(floor, "grid"),
        floor.number("reflection", 0, 1),
        tint(floor, "shadow"),
        theme.number("bloom", 0, 1));
  }
}
