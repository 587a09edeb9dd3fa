package skyline.internal.layout;

import static skyline.internal.job.option.ModelOptions.BACK;
import static skyline.internal.job.option.ModelOptions.GAP;
import static skyline.internal.job.option.ModelOptions.HEIGHT;
import static skyline.internal.job.option.ModelOptions.RELIEF;
import static skyline.internal.job.option.ModelOptions.SCALE;
import static skyline.internal.job.option.ModelOptions.WEEK_START;
import static skyline.internal.job.option.ModelOptions.WIDTH;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Levels;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Share;
import skyline.internal.job.Job;
import skyline.internal.layout.Grid.DayCell;
import skyline.internal.layout.Series.Member;
import skyline.internal.lettering.Typeface;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.CityStrip;
import skyline.internal.scene.city.Column;
import skyline.internal.scene.city.Inscription.Face;

/** Sizes one plinth and one scale of heights for a series, and lays each of its cities out. */
final class CityLayout {
  private static final double NARROWEST_GAP_MM = 0.01;

  /** Columns rise with their width, but more slowly, so that neither is a slab or a needle. */
  private static final double HEIGHT_EXPONENT = 0.4;

  /** A picture of many strips is seen from further off, so its columns are taller. */
  private static final double STRIPS_EXPONENT = 0.19;

  private static final int MOST_HEIGHTENING_STRIPS = 12;

  private final Series series;
  private final Purpose purpose;
  private final Job job;
  private final Typeface typeface;
  private final Grid grid;
  private final TopLettering top;
  private final Footprint footprint;
  private final double scale;
  private final HeightScale heights;

  /** Empty unless the series has several cities. */
  private final List<Column> tallest;

  private @Nullable Levels levels;

  CityLayout(Series series, Purpose purpose) {
    this.series = series;
    this.purpose = purpose;
    job = series.builder().job();
    typeface = series.builder().typeface();
    List<String> parts = series.members().get(0).compared().stream().map(Calendar::name).toList();
    Grids grids = new Grids(series.whole(), job.get(WEEK_START));
    grid = parts.isEmpty() ? grids.alone(purpose) : grids.compared(parts, purpose);
    LayoutLimits.checkComparison(grid);
    List<Amount> allTotals = new ArrayList<>();
    double letteringMm = 0;
    for (Member member : series.members()) {
      allTotals.addAll(totals(member));
      letteringMm = Math.max(letteringMm, slopes(member).wantedLengthMm());
    }
    top = new TopLettering(grid, allTotals, typeface, purpose);
    footprint = new Footprint(grid, purpose, top.ledgeMm(), letteringMm);
    scale = job.has(WIDTH) ? job.get(WIDTH) / footprint.footLengthMm() : 1;
    Amount max = series.builder().max();
    heights = new HeightScale(series.activeCounts(), job.get(SCALE), max, fullHeightMm());
    tallest = series.members().size() > 1 ? columns(List.of(series.busiestByDay())) : List.of();
    LayoutLimits.checkGap(job, scale * footprint.pitchMm());
    checkTexts();
  }

  City city(Member member) {
    List<Column> columns = columns(member.drawn());
    List<Amount> totals = totals(member);

    Inscriber inscriber = new Inscriber(scale, job.get(RELIEF).equals("raised"));
    inscriber.slopes(slopes(member).on(footprint.topLengthMm()));
    top.inscribe(inscriber, footprint, totals, scale);
    if (purpose != Purpose.PRINT) {
      inscriber.flat(Face.FRONT, AxisMarks.names(footprint, typeface));
    }
    return new City(
        member.texts().title(),
        footprint.plinth(scale),
        columns,
        !tallest.isEmpty(),
        tallest.isEmpty() ? columns : tallest,
        strips(totals),
        scale * footprint.pitchMm(),
        gapMm(),
        scale,
        inscriber.inscriptions(),
        inscriber.marks());
  }

  /** Warns of what may not print in the member's city. */
  void checkPrint(Member member, City city) {
    Warnings warnings = series.warnings();
    warnings.checkBed(city);
    warnings.checkColumns(city);
    warnings.checkStrokes(slopes(member).on(footprint.topLengthMm()), top.names(footprint), scale);
  }

  Levels levels() {
    if (levels == null) {
      levels = series.levels();
    }
    return levels;
  }

  private SlopeLettering slopes(Member member) {
    return new SlopeLettering(
        series.builder().logo(), member.texts(), typeface, Proportions.of(purpose));
  }

  private double fullHeightMm() {
    double growth = Math.pow(footprint.pitchMm() / Grids.PITCH_MM, HEIGHT_EXPONENT);
    if (purpose == Purpose.PICTURE) {
      growth *= Math.pow(Math.min(grid.strips().size(), MOST_HEIGHTENING_STRIPS), STRIPS_EXPONENT);
    }
    return job.has(HEIGHT) ? job.get(HEIGHT) : City.USUAL_COLUMN_MM * growth * scale;
  }

  private double gapMm() {
    if (!job.has(GAP)) {
      return Proportions.of(purpose).gapShare() * footprint.pitchMm() * scale;
    }
    return job.get(GAP) == 0 ? 0 : Math.max(job.get(GAP), NARROWEST_GAP_MM * scale);
  }

  /** Takes one calendar for all the strips, or one for each. */
  private List<Column> columns(List<Calendar> drawn) {
    List<Column> columns = new ArrayList<>();
    for (int strip = 0; strip < grid.strips().size(); strip++) {
      Calendar calendar = drawn.get(grid.compared() ? strip : 0);
      for (DayCell cell : grid.strips().get(strip)) {
        Amount count = calendar.count(cell.day());
        List<Share> shares = shares(calendar, cell, count);
        double x = scale * footprint.xMm(cell.x() + 0.5);
        double y = scale * footprint.rowCentreMm(strip, cell.row());
        double heightMm = heights.heightMm(count);
        columns.add(new Column(cell.day(), count, shares, strip, x, y, heightMm, List.of()));
      }
    }
    return List.copyOf(columns);
  }

  private List<Share> shares(Calendar calendar, DayCell cell, Amount count) {
    if (grid.compared() && !count.isZero()) {
      return List.of(new Share(calendar.name(), count));
    }
    Parts parts = calendar.parts();
    return parts == null ? List.of() : parts.on(cell.day());
  }

  private List<Amount> totals(Member member) {
    List<Amount> totals = new ArrayList<>();
    for (List<DayCell> strip : grid.strips()) {
      Calendar calendar = member.drawn().get(grid.compared() ? totals.size() : 0);
      totals.add(Amount.sum(strip, cell -> calendar.count(cell.day())));
    }
    return totals;
  }

  private List<CityStrip> strips(List<Amount> totals) {
    List<CityStrip> strips = new ArrayList<>();
    for (int strip = 0; strip < totals.size(); strip++) {
      String name = grid.names().isEmpty() ? "" : grid.names().get(strip);
      strips.add(new CityStrip(name, totals.get(strip), scale * footprint.stripCentreMm(strip)));
    }
    return List.copyOf(strips);
  }

  private void checkTexts() {
    List<String> names = new ArrayList<>(grid.compared() ? grid.names() : List.of());
    for (Member member : series.members()) {
      Texts texts = member.texts();
      names.add(String.join(" ", texts.label(), texts.caption(), texts.back()));
    }
    Parts parts = series.whole().parts();
    if (purpose == Purpose.PICTURE && parts != null && !grid.compared() && tallest.isEmpty()) {
      parts.largest(Coloring.MOST_STACKED).all().forEach(part -> names.add(part.name()));
    }
    series.warnings().checkNames(names, typeface);
    if (!job.has(BACK) || purpose == Purpose.PICTURE) {
      series.warnings().checkUnit(series.whole().unit().words(), typeface);
    }
  }
}
