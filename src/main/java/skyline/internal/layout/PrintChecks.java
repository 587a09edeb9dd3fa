package skyline.internal.layout;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import skyline.internal.geometry.Outline;
import skyline.internal.job.option.ModelOptions;
import skyline.internal.scene.city.City;

/** Says what a common printer would get wrong. */
record PrintChecks(Warnings warnings) {
  /** The thinnest stroke that a 0.4 mm nozzle prints well. */
  static final double THINNEST_STROKE_MM = 0.6;

  static final int BED_MM = 220;
  private static final int THINNEST_COLUMN_MM = 1;
  private static final int MOST_HEIGHT_PER_WIDTH = 20;

  void checkBed(City city) {
    double length = city.plinth().footLengthMm();
    double depth = city.plinth().footDepthMm();
    if (Math.max(length, depth) > BED_MM + 0.001) {
      int fitting = (int) (BED_MM * length / Math.max(length, depth));
      boolean tooNarrow = fitting < ModelOptions.LEAST_WIDTH_MM;
      String advice =
          tooNarrow ? "print fewer years at a time" : "`width` " + fitting + " would fit";
      String size = Math.round(length) + " x " + Math.round(depth) + " mm";
      warnings.once(
          "bed", "the model is " + size + ", more than a " + BED_MM + " mm bed holds; " + advice);
    }
  }

  void checkColumns(City city) {
    double widthMm = city.columnWidthMm();
    double tallestMm = city.heightMm() - city.plinth().heightMm();
    String wider = city.gapMm() > 0 ? "a smaller `gap` or a larger `width`" : "a larger `width`";
    String problem = "the columns are " + roundedDown(widthMm) + " mm wide";
    if (tallestMm > 0 && widthMm < THINNEST_COLUMN_MM) {
      warnings.once("columns", problem + ", too thin to stand; use " + wider);
    } else if (tallestMm > MOST_HEIGHT_PER_WIDTH * widthMm) {
      problem += " and up to " + Math.round(tallestMm) + " mm tall";
      String lower = "`height` " + (int) (MOST_HEIGHT_PER_WIDTH * widthMm) + " or less";
      warnings.once("columns", problem + ", too thin to stand; use " + lower + ", or " + wider);
    }
  }

  /** Takes the lettering at the default size, and the factor that gives its true size. */
  void checkStrokes(SlopeLettering.Placed slopes, Outline partNames, double scale) {
    Map<String, Outline> lettering = new LinkedHashMap<>();
    lettering.put("`logo`", slopes.logo());
    lettering.put("`label`", slopes.label());
    lettering.put("`caption`", slopes.caption());
    lettering.put("`back`", slopes.back());
    lettering.put("the parts' names", partNames);
    List<String> thin = new ArrayList<>();
    double thinnest = THINNEST_STROKE_MM;
    for (Map.Entry<String, Outline> piece : lettering.entrySet()) {
      double stroke = scale * piece.getValue().strokeWidth();
      if (!piece.getValue().isEmpty() && stroke < THINNEST_STROKE_MM) {
        thin.add(piece.getKey());
        thinnest = Math.min(thinnest, stroke);
      }
    }
    if (!thin.isEmpty()) {
      String rule = "strokes under " + THINNEST_STROKE_MM + " mm may not print";
      String found = String.join(", ", thin) + " go down to " + roundedDown(thinnest) + " mm";
      String advice = "use shorter, bolder or no lettering, or a larger `width`";
      warnings.once("strokes", rule + ", and those of " + found + "; " + advice);
    }
  }

  private static double roundedDown(double mm) {
    return Math.floor(mm * 100) / 100;
  }
}
