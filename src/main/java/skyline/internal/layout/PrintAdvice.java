package skyline.internal.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import skyline.internal.geometry.Outline;
import skyline.internal.report.Reporter;
import skyline.internal.scene.City;

/** Warns about what a common printer would get wrong. */
final class PrintAdvice {
  private static final int BED_MM = 180;
  private static final double THINNEST_MM = 0.6;

  private PrintAdvice() {}

  static void checkSize(City city, Reporter reporter) {
    double length = city.plinth().footLengthMm();
    double depth = city.plinth().footDepthMm();
    if (Math.max(length, depth) > BED_MM + 0.001) {
      int fitting = (int) (BED_MM * length / Math.max(length, depth));
      reporter.warn(
          "the model is "
              + Math.round(length)
              + " x "
              + Math.round(depth)
              + " mm, more than a "
              + BED_MM
              + " mm bed holds; "
              + (fitting < LayoutLimits.LEAST_WIDTH_MM
                  ? "print fewer years at a time"
                  : "--width " + fitting + " would fit"));
    }
    if (city.gapMm() > 0 && city.columnWidthMm() < THINNEST_MM) {
      reporter.warn(
          "the columns are thinner than "
              + THINNEST_MM
              + " mm and may not print; use a smaller --gap or a larger --width");
    }
  }

  /** Takes each piece of lettering, at its final size, by what the user would call it. */
  static void checkStrokes(Map<String, Outline> lettering, Reporter reporter) {
    List<String> thin = new ArrayList<>();
    double thinnest = THINNEST_MM;
    for (Map.Entry<String, Outline> piece : lettering.entrySet()) {
      double stroke = piece.getValue().strokeWidth();
      if (stroke < THINNEST_MM) {
        thin.add(piece.getKey());
        thinnest = Math.min(thinnest, stroke);
      }
    }
    if (!thin.isEmpty()) {
      reporter.warn(
          "strokes under "
              + THINNEST_MM
              + " mm may not print, and those of the "
              + String.join(", ", thin)
              + " go down to "
              + Math.floor(thinnest * 100) / 100
              + " mm; use shorter or bolder lettering, or a larger --width");
    }
  }
}
