package skyline.internal.mesh;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.geometry.Mesh;
import skyline.internal.geometry.MeshBuilder;
import skyline.internal.geometry.Outline;
import skyline.internal.scene.appearance.NamedMaterial;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;
import skyline.internal.scene.city.Inscription;

/** A city as closed shells for printing: in one piece, or in a piece for each filament. */
public final class Solids {
  /** The opening in the plinth's top is wider than the grid by this much. */
  private static final double SEAM_MM = 0.5;

  private Solids() {}

  /** One closed shell with no inner faces. */
  public static Mesh whole(City city) {
    MeshBuilder mesh = new MeshBuilder();
    HeightField field = new HeightField(city, city.columns());
    double seamMm = SEAM_MM * city.unitMm();
    Outline opening =
        Outline.rectangle(
            field.x(0) - seamMm,
            field.y(0) - seamMm,
            field.x(field.cellsAlongX()) + seamMm,
            field.y(field.cellsAlongY()) + seamMm);
    PlinthFaces.add(city.plinth(), city.inscriptions(), opening, mesh);
    addReliefs(city, city.inscriptions(), mesh);
    addSeam(opening.rings().get(0), field, mesh);
    new Terrain(field, mesh).add(/* columnsAlone= */ false);
    return mesh.build();
  }

  /** The plinth, with cavities where lettering is engraved. */
  public static Mesh plinth(City city) {
    MeshBuilder mesh = new MeshBuilder();
    List<Inscription> engraved = PlinthFaces.engraved(city.inscriptions());
    PlinthFaces.add(city.plinth(), engraved, Outline.EMPTY, mesh);
    addReliefs(city, engraved, mesh);
    return mesh.build();
  }

  /** Raised letters, or the inlay that fills engraved ones. */
  public static Mesh lettering(City city, List<Inscription> inscriptions) {
    MeshBuilder mesh = new MeshBuilder();
    for (Inscription inscription : inscriptions) {
      new Extrusion(new FaceFrame(city.plinth(), inscription.face()), mesh).body(inscription);
    }
    return mesh.build();
  }

  /** The columns in that material, fused with each other unless the city has gaps. */
  public static Mesh columns(City city, NamedMaterial material) {
    List<Column> columns = new ArrayList<>();
    for (Column column : city.columns()) {
      if (!column.segments().isEmpty() && column.segments().get(0).material().equals(material)) {
        columns.add(column);
      }
    }
    MeshBuilder mesh = new MeshBuilder();
    new Terrain(new HeightField(city, columns), mesh).add(/* columnsAlone= */ true);
    return mesh.build();
  }

  static void addReliefs(City city, List<Inscription> inscriptions, MeshBuilder mesh) {
    for (Inscription inscription : inscriptions) {
      new Extrusion(new FaceFrame(city.plinth(), inscription.face()), mesh).relief(inscription);
    }
  }

  /** Joins each side of the opening to every grid line that ends along it. */
  private static void addSeam(double[] opening, HeightField field, MeshBuilder mesh) {
    int right = field.cellsAlongX();
    int back = field.cellsAlongY();
    int[][] corners = {{0, 0}, {right, 0}, {right, back}, {0, back}};
    for (int side = 0; side < 4; side++) {
      int next = (side + 1) % 4;
      double[] hub = {opening[2 * side], opening[2 * side + 1], field.ground()};
      double[] last = {opening[2 * next], opening[2 * next + 1], field.ground()};
      int stepX = Integer.signum(corners[side][0] - corners[next][0]);
      int stepY = Integer.signum(corners[side][1] - corners[next][1]);
      for (int line = 0; line <= (stepX != 0 ? right : back); line++) {
        double x = field.x(corners[next][0] + line * stepX);
        double y = field.y(corners[next][1] + line * stepY);
        double[] point = {x, y, field.ground()};
        mesh.triangle(hub, last, point);
        last = point;
      }
    }
  }
}
