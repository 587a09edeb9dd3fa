package skyline.internal.theme;

import java.util.ArrayList;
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

  private ThemeFormat() {}

  static void checkVersion(Section theme) {
    if (theme.number("format", 1, 1000) != VERSION) {
      throw theme.fault("format", "must be " + VERSION + "; a higher one needs a newer Skyline");
    }
  }

  static Theme read(String name, Section theme) {
    theme.allowing(
        "format",
        "description",
        "background",
        "sky",
        "stars",
        "bloom",
        "floor",
        "ambient",
        "lights",
        "plinth",
        "lettering",
        "columns");
    Section plinth =
        theme
            .section("plinth")
            .allowing(
                "color", "specular", "shininess", "metal", "glow", "texture", "grain", "trim");
    Section lettering =
        theme.section("lettering").allowing("color", "specular", "shininess", "metal", "glow");
    Section columns =
        theme
            .section("columns")
            .allowing(
                "levels",
                "parts",
                "other",
                "idle",
                "specular",
                "shininess",
                "metal",
                "glow",
                "edges",
                "windows");
    return new Theme(
        new Appearance(
            name,
            new Materials(
                material(plinth, "color"), material(lettering, "color"), material(columns, "idle")),
            new SurfaceDetail(
                plinth.choice("texture", SurfaceDetail.PlinthTexture.values()),
                tint(plinth, "grain"),
                tint(plinth, "trim"),
                columns.number("edges", 0, 1),
                PALING,
                tint(columns, "windows")),
            lighting(theme),
            backdrop(theme)),
        new ColumnColors(ramps(columns), parts(columns)));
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
    Section tint = parent.section(key).allowing("color", "strength");
    return new Tint(tint.color("color"), tint.number("strength", 0, 1));
  }

  private static List<List<Rgb>> ramps(Section columns) {
    if (!columns.holdsLists("levels")) {
      return List.of(ramp(columns, "levels"));
    }
    Section year = columns.list("levels", 1, 24);
    List<List<Rgb>> ramps = new ArrayList<>();
    for (String item : year.items()) {
      ramps.add(ramp(year, item));
    }
    return List.copyOf(ramps);
  }

  private static List<Rgb> ramp(Section parent, String key) {
    return colors(parent.list(key, 4, 4));
  }

  private static PartColors parts(Section columns) {
    return new PartColors(
        colors(columns.list("parts", 1, PartColors.MOST)), columns.color("other"));
  }

  private static List<Rgb> colors(Section list) {
    List<Rgb> colors = new ArrayList<>();
    for (String item : list.items()) {
      colors.add(list.color(item));
    }
    return List.copyOf(colors);
  }

  private static Lighting lighting(Section theme) {
    Section ambient = theme.section("ambient").allowing("above", "below");
    Section list = theme.list("lights", 1, MOST_LIGHTS);
    List<Light> lights = new ArrayList<>();
    for (String item : list.items()) {
      lights.add(light(list.section(item)));
    }
    return new Lighting(ambient.color("above"), ambient.color("below"), List.copyOf(lights));
  }

  private static Light light(Section light) {
    light.allowing("type", "color", "intensity", "position", "target", "range", "cone");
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
    Section point = parent.list(key, 3, 3);
    return new Vector3f(
        (float) point.number("[0]", -100, 100),
        (float) point.number("[1]", -100, 100),
        (float) point.number("[2]", -100, 100));
  }

  private static Backdrop backdrop(Section theme) {
    Section floor = theme.section("floor").allowing("surface", "grid", "reflection", "shadow");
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
