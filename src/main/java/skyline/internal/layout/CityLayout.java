package skyline.internal.layout;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Strip;
import skyline.internal.geometry.Outline;
import skyline.internal.geometry.Tidying;
import skyline.internal.lettering.Typeface;
import skyline.internal.scene.City;
import skyline.internal.scene.CityStrip;
import skyline.internal.scene.Column;
import skyline.internal.scene.Inscription;
import skyline.internal.scene.Inscription.Face;
import skyline.internal.scene.Plinth;

/** Sizes the plinth for a calendar's grid and lettering, and scales it all to the chosen width. */
final class CityLayout {
  private static final double PLINTH_HEIGHT_MM = 10;
  private static final double SLOPE_RUN_MM = 4.5;
  private static final double COLUMN_HEIGHT_MM = 25;
  private static final double PICTURE_GAP_MM = 0.3;
  private static final double NARROWEST_GAP_MM = 0.01;
  private static final double RELIEF_MM = 0.7;
  private static final double LEAST_RELIEF_MM = 0.6;
  private static final double MOST_RELIEF_MM = 1;
  private static final double CURVE_TOLERANCE_MM = 0.012;

  /** Engraving any deeper, for the plinth's size, would break through its foot. */
  private static final double DEEPEST_CUT_MM = 1.3;

  /** Lettering lengthens the plinth as far as a year does, and then shrinks instead. */
  private static final double YEAR_TOP_MM = 53 * Grid.PITCH_MM + 2 * TopLettering.LEDGE_MM;

  /** A point costs four triangles, so this keeps a year's STL under a megabyte. */
  private static final int MOST_FRONT_POINTS = 2400;

  private static final int MOST_COARSENING = 16;

  private final LayoutOptions options;
  private final Calendar calendar;
  private final SlopeLettering slopes;
  private final Typeface typeface;
  private final Grid grid;
  private final double topLengthMm;
  private final double scale;

  CityLayout(LayoutOptions options, Calendar calendar, SlopeLettering slopes, Typeface typeface) {
    this.options = options;
    this.calendar = calendar;
    this.slopes = slopes;
    this.typeface = typeface;
    grid = new Grid(calendar, options.weekStart());
    double ledge = grid.byYear() ? TopLettering.YEAR_LEDGE_MM : TopLettering.LEDGE_MM;
    topLengthMm =
        Math.max(grid.lengthMm() + 2 * ledge, Math.min(slopes.wantedLengthMm(), YEAR_TOP_MM));
    scale = options.widthMm() == null ? 1 : options.widthMm() / (topLengthMm + 2 * SLOPE_RUN_MM);
    LayoutLimits.checkGap(options, Grid.PITCH_MM * scale);
  }

  City city(String title, Purpose purpose) {
    Outline monthMarks =
        purpose != Purpose.PRINT
            ? finished(TopLettering.months(grid, typeface, topLengthMm), Integer.MAX_VALUE)
            : Outline.EMPTY;
    return new City(
        title,
        plinth(),
        columns(),
        strips(),
        Grid.PITCH_MM * scale,
        gapMm(purpose),
        inscriptions(),
        monthMarks);
  }

  /** Each piece of lettering at its final size, by name. */
  Map<String, Outline> lettering() {
    List<Outline> pieces = new ArrayList<>(slopes.front(topLengthMm));
    pieces.add(slopes.back(topLengthMm));
    pieces.add(years());
    List<String> names = List.of("logo", "label", "caption", "total", "years");
    Map<String, Outline> named = new LinkedHashMap<>();
    for (int i = 0; i < pieces.size(); i++) {
      if (!pieces.get(i).isEmpty()) {
        named.put(names.get(i), pieces.get(i).placed(scale, 0, 0));
      }
    }
    return named;
  }

  private Plinth plinth() {
    double topDepthMm = grid.depthMm() + 2 * TopLettering.LEDGE_MM;
    return new Plinth(
        scale * (topLengthMm + 2 * SLOPE_RUN_MM),
        scale * (topDepthMm + 2 * SLOPE_RUN_MM),
        scale * topLengthMm,
        scale * topDepthMm,
        scale * PLINTH_HEIGHT_MM);
  }

  private List<Column> columns() {
    double tallestMm = options.heightMm() != null ? options.heightMm() : COLUMN_HEIGHT_MM * scale;
    HeightScale heights =
        new HeightScale(calendar.activeCounts(), options.scale(), options.maxCount(), tallestMm);
    Parts parts = calendar.parts();
    List<Column> columns = new ArrayList<>();
    for (int index = 0; index < grid.strips().size(); index++) {
      Strip strip = grid.strips().get(index);
      for (LocalDate day : strip.days().days()) {
        int count = calendar.count(day);
        double x = scale * grid.weekCentreMm(strip.week(day));
        double y = scale * grid.rowCentreMm(index, strip.row(day));
        columns.add(
            new Column(
                day,
                count,
                parts == null ? List.of() : parts.on(day),
                index,
                x,
                y,
                heights.heightMm(count),
                List.of()));
      }
    }
    return List.copyOf(columns);
  }

  private List<CityStrip> strips() {
    List<CityStrip> strips = new ArrayList<>();
    for (Strip strip : grid.strips()) {
      String name = grid.byYear() ? Integer.toString(strip.days().first().getYear()) : "";
      strips.add(
          new CityStrip(
              name,
              new Calendar("", strip.days(), calendar::count).total(),
              scale * grid.rowCentreMm(strips.size(), 3)));
    }
    return List.copyOf(strips);
  }

  private double gapMm(Purpose purpose) {
    if (options.gapMm() == null) {
      return purpose != Purpose.PRINT ? PICTURE_GAP_MM * scale : 0;
    }
    return options.gapMm() == 0 ? 0 : Math.max(options.gapMm(), NARROWEST_GAP_MM * scale);
  }

  private List<Inscription> inscriptions() {
    double depthMm = Math.min(Math.max(LEAST_RELIEF_MM, RELIEF_MM * scale), MOST_RELIEF_MM);
    double reliefMm =
        options.relief() == Relief.RAISED ? depthMm : -Math.min(depthMm, DEEPEST_CUT_MM * scale);
    Outline front = front();
    Outline back = finished(slopes.back(topLengthMm), Integer.MAX_VALUE);
    List<Inscription> inscriptions = new ArrayList<>();
    if (!front.isEmpty()) {
      inscriptions.add(new Inscription(Face.FRONT, front, reliefMm));
    }
    inscriptions.add(new Inscription(Face.BACK, back, reliefMm));
    if (grid.byYear()) {
      inscriptions.add(new Inscription(Face.TOP, finished(years(), Integer.MAX_VALUE), reliefMm));
    }
    return List.copyOf(inscriptions);
  }

  /** The logo is finished apart, so that an intricate one does not coarsen the name. */
  private Outline front() {
    List<Outline> pieces = slopes.front(topLengthMm);
    Outline logo = finished(pieces.get(0), MOST_FRONT_POINTS / 2);
    Outline texts = Outline.join(pieces.subList(1, pieces.size()));
    return Outline.join(List.of(logo, finished(texts, MOST_FRONT_POINTS - logo.pointCount())));
  }

  private Outline years() {
    return grid.byYear() ? TopLettering.years(grid, typeface) : Outline.EMPTY;
  }

  /** Scaled and tidied, and coarser if it has too many points. */
  private Outline finished(Outline outline, int mostPoints) {
    Outline scaled = outline.placed(scale, 0, 0);
    Outline tidy = Tidying.tidy(scaled, CURVE_TOLERANCE_MM * scale);
    for (int coarser = 2;
        coarser <= MOST_COARSENING && tidy.pointCount() > mostPoints;
        coarser *= 2) {
      tidy = Tidying.tidy(scaled, coarser * CURVE_TOLERANCE_MM * scale);
    }
    return tidy;
  }
}
