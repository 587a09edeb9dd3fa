package skyline.internal.picture;

import static org.joml.Math.clamp;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Grain;
import skyline.internal.calendar.Share;
import skyline.internal.picture.text.Running;
import skyline.internal.scene.Annotations;
import skyline.internal.scene.Scene;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;
import skyline.internal.scene.city.Growth;

/** A city that is built in date order. Strips that are compared are built side by side. */
final class TimeLapse {
  /** The share of the whole period that passes while one column rises. */
  private static final double RISE = 0.04;

  private final Scene scene;

  /** Each column's place in the order. */
  private final int[] steps;

  private final int stepCount;

  TimeLapse(Scene scene) {
    this.scene = scene;
    List<Column> columns = scene.city().columns();
    Annotations about = scene.annotations();
    boolean sideBySide = about.compared() || about.calendar().details().earlier() != null;
    steps = new int[columns.size()];
    for (int i = 1; i < steps.length; i++) {
      boolean restarts = sideBySide && columns.get(i).strip() != columns.get(i - 1).strip();
      steps[i] = restarts ? 0 : steps[i - 1] + 1;
    }
    stepCount = Arrays.stream(steps).max().orElse(0) + 1;
  }

  /** Whether that column has begun to rise, at a progress from 0 to 1. */
  boolean hasReached(int column, double progress) {
    return risen(column, progress) > 0;
  }

  private double risen(int column, double progress) {
    double rise = Math.max(1, RISE * stepCount);
    return clamp(0, 1, (progress * (stepCount - 1 + rise) - steps[column]) / rise);
  }

  City city(double progress) {
    List<Column> columns = new ArrayList<>(steps.length);
    for (Column column : scene.city().columns()) {
      columns.add(column.scaled(Growth.eased(risen(columns.size(), progress))));
    }
    return scene.city().with(columns);
  }

  Running running(double progress) {
    Annotations about = scene.annotations();
    LocalDate day = about.range().first();
    Amount total = Amount.ZERO;
    List<Share> shares = new ArrayList<>();
    for (int i = 0; i < steps.length; i++) {
      Column column = scene.city().columns().get(i);
      if (hasReached(i, progress) && !about.calendar().isEarlier(column.date())) {
        day = column.days().last();
        total = total.plus(column.count());
        shares.addAll(column.shares());
      }
    }
    String date =
        about.grain() == Grain.MONTH
            ? about.phrases().notation().monthAndYear(day)
            : about.phrases().date(day);
    return new Running(date, total, scene.legend().amountsOf(shares), false);
  }
}
