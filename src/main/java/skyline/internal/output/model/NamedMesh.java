package skyline.internal.output.model;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.geometry.Mesh;
import skyline.internal.mesh.Surfaces;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.Material;
import skyline.internal.scene.appearance.Materials;
import skyline.internal.scene.appearance.NamedMaterial;
import skyline.internal.scene.city.City;

/** A piece of a city in one material, with Y up and the front facing +Z. */
record NamedMesh(String name, Material material, Mesh mesh) {

  /** The columns make a piece for each material. No two pieces have one name. */
  static List<NamedMesh> of(Scene scene, double unitsPerMm) {
    City city = scene.city();
    Materials materials = scene.appearance().materials();
    List<NamedMesh> upright = new ArrayList<>();
    upright.add(new NamedMesh("plinth", materials.plinth(), Surfaces.plinth(city)));
    upright.add(new NamedMesh("lettering", materials.lettering(), Surfaces.lettering(city)));
    upright.add(new NamedMesh("months", materials.lettering(), Surfaces.marks(city)));
    upright.add(new NamedMesh("idle-days", materials.columns(), Surfaces.idleDays(city)));
    for (NamedMaterial entry : scene.materials()) {
      upright.add(new NamedMesh(entry.name(), entry.material(), Surfaces.segments(city, entry)));
    }
    ObjectNames names = new ObjectNames();
    List<NamedMesh> pieces = new ArrayList<>();
    for (NamedMesh piece : upright) {
      String name = names.claim(piece.name);
      if (piece.mesh.triangleCount() > 0) {
        pieces.add(new NamedMesh(name, piece.material, withYUp(piece.mesh, unitsPerMm)));
      }
    }
    return pieces;
  }

  /** The light that the material gives off, in linear red, green and blue up to 1. */
  float[] emission() {
    float[] light = material.color().linear();
    for (int i = 0; i < light.length; i++) {
      light[i] *= (float) Math.min(1, material.glow());
    }
    return light;
  }

  private static Mesh withYUp(Mesh mesh, double unitsPerMm) {
    float[] from = mesh.positions();
    float[] turned = new float[from.length];
    for (int i = 0; i < from.length; i += 3) {
      turned[i] = (float) (from[i] * unitsPerMm);
      turned[i + 1] = (float) (from[i + 2] * unitsPerMm);
      turned[i + 2] = (float) (0 - from[i + 1] * unitsPerMm);
    }
    return new Mesh(turned);
  }
}
