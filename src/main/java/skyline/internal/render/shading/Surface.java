package skyline.internal.render.shading;

import static skyline.internal.scene.appearance.ShadingConstants.MONTH_MARK_FADE;

import skyline.internal.geometry.Mesh;
import skyline.internal.mesh.Surfaces;
import skyline.internal.scene.appearance.Material;
import skyline.internal.scene.appearance.Materials;
import skyline.internal.scene.city.City;

/** The pieces of a city that are drawn apart, each in one material. */
public enum Surface {
  COLUMNS,
  LETTERING,
  MARKS,
  PLINTH;

  /** For the columns, its colour is that of an idle day's tile. */
  public Material material(Materials materials) {
    Material lettering = materials.lettering();
    return switch (this) {
      case COLUMNS -> materials.columns();
      case LETTERING -> lettering;
      case MARKS ->
          lettering.withColor(
              lettering.color().towards(materials.plinth().color(), MONTH_MARK_FADE));
      case PLINTH -> materials.plinth();
    };
  }

  /** Its triangles. For the columns, those of the box that each {@link ColumnBox} places. */
  public Mesh mesh(City city) {
    return switch (this) {
      case COLUMNS -> Surfaces.unitColumn(city);
      case LETTERING -> Surfaces.lettering(city);
      case MARKS -> Surfaces.marks(city);
      case PLINTH -> Surfaces.plinth(city);
    };
  }
}
