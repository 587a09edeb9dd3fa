package skyline.internal.layout;

import static org.joml.Math.clamp;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.geometry.Outline;
import skyline.internal.geometry.Tidying;
import skyline.internal.scene.city.Inscription;
import skyline.internal.scene.city.Inscription.Face;

/** Collects one city's lettering: scales it from the default size and makes it fit to extrude. */
final class Inscriber {
  private static final double RELIEF_MM = 0.7;
  private static final double LEAST_RELIEF_MM = 0.6;
  private static final double MOST_RELIEF_MM = 1;
  private static final double CURVE_TOLERANCE_MM = 0.012;

  /** Engraving any deeper, for the plinth's size, would break through its foot. */
  private static final double DEEPEST_CUT_MM = 1.3;

  /** A point costs four triangles, so these keep a year's STL under a megabyte. */
  private static final int MOST_FRONT_POINTS = 2400;

  private static final int MOST_BACK_POINTS = 900;
  private static final int MOST_COARSENING = 16;

  /** Names on a picture's top are seen at a slant, where a deep relief would blur them. */
  private static final double SHALLOW_SHARE = 0.2;

  private final double scale;
  private final double reliefMm;
  private final List<Inscription> inscriptions = new ArrayList<>();
  private final List<Inscription> marks = new ArrayList<>();

  Inscriber(double scale, boolean raised) {
    this.scale = scale;
    double depthMm = clamp(LEAST_RELIEF_MM, MOST_RELIEF_MM, RELIEF_MM * scale);
    reliefMm = raised ? depthMm : -Math.min(depthMm, DEEPEST_CUT_MM * scale);
  }

  /** The logo is tidied apart, so that an intricate one does not coarsen the name. */
  void slopes(SlopeLettering.Placed slopes) {
    Outline logo = tidy(slopes.logo(), MOST_FRONT_POINTS / 2);
    Outline texts = Outline.join(List.of(slopes.label(), slopes.caption()));
    Outline front = Outline.join(List.of(logo, tidy(texts, MOST_FRONT_POINTS - logo.pointCount())));
    add(inscriptions, Face.FRONT, front, reliefMm);
    add(inscriptions, Face.BACK, tidy(slopes.back(), MOST_BACK_POINTS), reliefMm);
  }

  void top(Outline outline) {
    add(inscriptions, Face.TOP, tidy(outline, Integer.MAX_VALUE), reliefMm);
  }

  void shallow(Face face, Outline outline) {
    add(inscriptions, face, tidy(outline, Integer.MAX_VALUE), SHALLOW_SHARE * reliefMm);
  }

  void flat(Face face, Outline outline) {
    add(marks, face, tidy(outline, Integer.MAX_VALUE), 0);
  }

  List<Inscription> inscriptions() {
    return List.copyOf(inscriptions);
  }

  List<Inscription> marks() {
    return List.copyOf(marks);
  }

  private static void add(List<Inscription> list, Face face, Outline outline, double reliefMm) {
    if (!outline.isEmpty()) {
      list.add(new Inscription(face, outline, reliefMm));
    }
  }

  /** Coarser if it has too many points. */
  private Outline tidy(Outline outline, int mostPoints) {
    Outline scaled = outline.placed(scale, 0, 0);
    Outline tidy = Tidying.tidy(scaled, CURVE_TOLERANCE_MM * scale);
    for (int times = 2; times <= MOST_COARSENING && tidy.pointCount() > mostPoints; times *= 2) {
      tidy = Tidying.tidy(scaled, times * CURVE_TOLERANCE_MM * scale);
    }
    return tidy;
  }
}
