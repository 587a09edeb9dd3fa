package skyline.internal.scene.city;

import static org.joml.Math.clamp;

import java.util.ArrayList;
import java.util.List;

/** Columns rising in a wave from January to December. */
public final class Growth {
  /** The share of the whole rise that one column takes. */
  public static final double COLUMN_SHARE = 0.3;

  private Growth() {}

  /** When a column starts to rise, as a share of the whole rise. */
  public static double start(City city, Column column) {
    return (0.5 + column.xMm() / city.plinth().topLengthMm()) * (1 - COLUMN_SHARE);
  }

  /** A column's share of its height, at a share of its own time to rise. */
  public static double eased(double time) {
    double left = 1 - clamp(0, 1, time);
    return 1 - left * left * left;
  }

  /** The city part of the way up: bare at 0, and itself from 1 on. */
  public static City at(City city, double progress) {
    if (progress >= 1) {
      return city;
    }
    List<Column> columns = new ArrayList<>(city.columns().size());
    for (Column column : city.columns()) {
      columns.add(column.scaled(eased((progress - start(city, column)) / COLUMN_SHARE)));
    }
    return city.with(columns);
  }
}
