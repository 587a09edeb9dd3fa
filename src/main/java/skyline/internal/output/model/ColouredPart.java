package skyline.internal.output.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import skyline.internal.geometry.Mesh;
import skyline.internal.mesh.Surfaces;
import skyline.internal.scene.City;
import skyline.internal.scene.Column;
import skyline.internal.scene.Material;
import skyline.internal.scene.Materials;
import skyline.internal.scene.Scene;
import skyline.internal.scene.Segment;

/** A named piece of a city in one material, with Y up and the front facing +Z. */
record ColouredPart(String name, Material material, Mesh mesh) {

  /** Columns make a part per material. */
  static List<ColouredPart> of(Scene scene, double unitsPerMm) {
    City city = scene.city();
    Materials materials = scene.appearance().materials();
    List<ColouredPart> parts = new ArrayList<>();
    add("plinth", materials.plinth(), Surfaces.plinth(city), unitsPerMm, parts);
    add("lettering", materials.lettering(), Surfaces.lettering(city), unitsPerMm, parts);
    add("months", materials.lettering(), Surfaces.monthMarks(city), unitsPerMm, parts);
    Map<String, List<Column>> groups = new LinkedHashMap<>();
    for (Column column : city.columns()) {
      List<Segment> segments = column.segments();
      String name =
          segments.isEmpty() ? "idle-days" : segments.get(segments.size() - 1).material().name();
      groups.computeIfAbsent(name, unseen -> new ArrayList<>()).add(column);
    }
    for (Map.Entry<String, List<Column>> group : groups.entrySet()) {
      Column first = group.getValue().get(0);

      Mesh mesh = Surfaces.columns(city, group.getValue());
      add(group.getKey(), first.roof(materials.columns()), mesh, unitsPerMm, parts);
    }
    return parts;
  }

  /** The light that the material gives off, in linear red, green and blue up to 1. */
  float[] emission() {
    float[] light = material.color().linear();
    for (int i = 0; i < light.length; i++) {
      light[i] *= (float) Math.min(1, material.glow());
    }
    return light;
  }

  private static void add(
      String name, Material material, Mesh mesh, double unitsPerMm, List<ColouredPart> parts) {
    float[] from = mesh.positions();
    float[] turned = new float[from.length];
    for (int i = 0; i < from.length; i += 3) {
      turned[i] = (float) (from[i] * unitsPerMm);
      turned[i + 1] = (float) (from[i + 2] * unitsPerMm);
      turned[i + 2] = (float) (0 - from[i + 1] * unitsPerMm);
    }
    if (turned.length > 0) {
      parts.add(new ColouredPart(name, material, new Mesh(turned)));
    }
  }
}
