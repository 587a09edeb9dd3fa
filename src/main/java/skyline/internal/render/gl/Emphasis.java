package skyline.internal.render.gl;

import org.jspecify.annotations.Nullable;
import skyline.internal.scene.appearance.NamedMaterial;
import skyline.internal.scene.city.Column;

/** Picks out days, or parts of them. */
@FunctionalInterface
public interface Emphasis {
  Emphasis NONE = (column, material) -> 0;

  /**
   * From -1 for dimmed, through 0, to 1 for highlighted.
   *
   * @param material that of one of the column's segments; null for an idle day
   */
  double of(Column column, @Nullable NamedMaterial material);
}
