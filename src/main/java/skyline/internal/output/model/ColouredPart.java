package skyline.internal.output.model;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import skyline.internal.geometry.Mesh;
import skyline.internal.mesh.Surfaces;
import skyline.internal.scene.City;
import skyline.internal.scene.Column;
import skyline.internal.scene.Material;
import skyline.internal.scene.Palette;

/** A named piece of a city in one material, with Y up and the front facing +Z. */
record ColouredPart(String name, Material material, Mesh mesh) {
  private static final int MID_MONTH = 15;

  /** Columns make a part per level, and per month too where their colour follows the date. */
  static List<ColouredPart> of(City city, Palette palette, double unitsPerMm) {
    List<ColouredPart> parts = new ArrayList<>();
    add("plinth", palette.plinth(), Surfaces.plinth(city), unitsPerMm, parts);
    add("lettering", palette.lettering(), Surfaces.lettering(city), unitsPerMm, parts);
    add("months", palette.lettering(), Surfaces.monthMarks(city), unitsPerMm, parts);
    Map<String, List<Column>> groups = new LinkedHashMap<>();
    for (Column column : city.columns()) {
      groups.computeIfAbsent(name(column, palette), name -> new ArrayList<>()).add(column);
    }
    for (Map.Entry<String, List<Column>> group : groups.entrySet()) {
      Column first = group.getValue().get(0);
      LocalDate day = first.date().withDayOfMonth(MID_MONTH);
      Mesh mesh = Surfaces.columns(city, group.getValue());
      add(group.getKey(), palette.column(first.level(), day), mesh, unitsPerMm, parts);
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

  private static String name(Column column, Palette palette) {
    if (column.level() == 0) {
      return "idle-days";
    }
    String level = "level-" + column.level();
    return palette.ramps().size() == 1
        ? level
        : level + "-" + column.date().getMonth().name().toLowerCase(Locale.ROOT);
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
