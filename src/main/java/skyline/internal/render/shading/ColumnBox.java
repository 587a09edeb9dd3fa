package skyline.internal.render.shading;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.scene.appearance.Materials;
import skyline.internal.scene.appearance.NamedMaterial;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;
import skyline.internal.scene.city.Segment;

/**
 * One segment of a column, or an idle day's tile: an instance for vertex.glsl. Heights are from the
 * floor.
 *
 * @param column its day's index in {@link City#columns}
 * @param material null for a tile
 */
public record ColumnBox(
    int column,
    @Nullable NamedMaterial material,
    float x,
    float y,
    float bottom,
    float top,
    float roof) {
  private static final double TILE_SHARE_OF_PITCH = 0.01;

  /** Column by column, each from its foot up. */
  public static List<ColumnBox> of(City city) {
    List<ColumnBox> boxes = new ArrayList<>();
    double ground = city.plinth().heightMm();
    double tile = TILE_SHARE_OF_PITCH * city.pitchMm();
    for (int index = 0; index < city.columns().size(); index++) {
      Column column = city.columns().get(index);
      float x = (float) column.xMm();
      float y = (float) column.yMm();
      float roof = (float) (ground + Math.max(column.heightMm(), tile));
      float bottom = (float) ground;
      int above = column.segments().size();
      if (above == 0) {
        boxes.add(new ColumnBox(index, null, x, y, bottom, roof, roof));
      }
      for (Segment segment : column.segments()) {
        float top = --above == 0 ? roof : (float) (ground + segment.topMm());
        boxes.add(new ColumnBox(index, segment.material(), x, y, bottom, top, roof));
        bottom = top;
      }
    }
    return boxes;
  }

  public Rgb color(Materials materials) {
    return material == null ? materials.columns().color() : material.color();
  }
}
