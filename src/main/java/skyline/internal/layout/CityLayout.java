package skyline.internal.layout;

import static java.util.Objects.requireNonNullElse;
import static skyline.internal.job.option.ModelOptions.GAP;
import static skyline.internal.job.option.ModelOptions.GRAIN;
import static skyline.internal.job.option.ModelOptions.HEIGHT;
import static skyline.internal.job.option.ModelOptions.MAX;
import static skyline.internal.job.option.ModelOptions.RELIEF;
import static skyline.internal.job.option.ModelOptions.SCALE;
import static skyline.internal.job.option.ModelOptions.WEEK_START;
import static skyline.internal.job.option.ModelOptions.WIDTH;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Grain;
import skyline.internal.calendar.Levels;
import skyline.internal.calendar.Phrases;
import skyline.internal.calendar.Share;
import skyline.internal.job.Job;
import skyline.internal.layout.Grid.GridCell;
import skyline.internal.layout.Series.Member;
import skyline.internal.lettering.Typeface;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.CityStrip;
import skyline.internal.scene.city.Column;
import skyline.internal.scene.city.Inscription.Face;
import skyline.internal.scene.city.Plinth;

/** Sizes one plinth and one scale of heights for a series, and lays each of its cities out. */
final class CityLayout {
  private static final double NARROWEST_GAP_MM = 0.01;

  /** Columns rise with their width, but more slowly, so that neither is a slab or a needle. */
  private static final double HEIGHT_EXPONENT = 0.4;

  /** A picture of many strips is seen from further off, so its columns are taller. */
  private static final double STRIPS_EXPONENT = 0.19;

  private static final int MOST_HEIGHTENING_STRIPS = 12;

  /** Of the usual height. A lane is low, so as not to hide the one behind it. */
  private static final double TIMELINE_HEIGHT = 1.45;

  private static final double LANE_HEIGHT = 1.2;

  private final Series series;
  private final Purpose purpose;
  private final Grain grain;
  private final Job job;
  private final Typeface typeface;
  private final Phrases phrases;
  private final Grid grid;
  private final GridAmounts amounts;
  private final TopLettering top;
  private final Footprint footprint;
  private final double scale;
  private final HeightScale heights;

  /** Empty unless the series has several cities. */
  private final List<Column> tallest;

  private @Nullable Levels levels;

  static CityLayout of(Series series, Purpose purpose) {
    Job job = series.builder().job();
    if (job.has(GRAIN) || usualGrain(series) == Grain.DAY) {
      return new CityLayout(series, purpose, usualGrain(series));
    }
    // A long print keeps its days if they fit the bed.
    // Compared strips of so many days would be too thin to print.
    if (purpose == Purpose.PRINT && series.members().get(0).drawn().size() == 1) {
      CityLayout days = new CityLayout(series, purpose, Grain.DAY);
      Plinth plinth = days.footprint.plinth(Math.min(1, days.scale));
      if (Math.max(plinth.footLengthMm(), plinth.footDepthMm()) <= PrintChecks.BED_MM) {
        return days;
      }
    }
    return new CityLayout(series, purpose, Grain.MONTH);
  }

  /** By months if the period is long. */
  private static Grain usualGrain(Series series) {
    Job job = series.builder().job();
    boolean isByMonths = !job.has(MAX) && Series.isLong(series.whole());
    return requireNonNullElse(job.find(GRAIN), isByMonths ? Grain.MONTH : Grain.DAY);
  }

  /** How many columns and stacked parts a picture has. It sets no lettering, so it is quick. */
  static long blocks(Series series) {
    return new GridAmounts(series, arrange(series, Purpose.PICTURE, usualGrain(series))).blocks();
  }

  private CityLayout(Series series, Purpose purpose, Grain grain) {
    this.grain = grain;
    this.series = series;
    this.purpose = purpose;
    job = series.builder().job();
    typeface = series.builder().typeface();
    phrases = series.builder().phrases();
    grid = arrange(series, purpose, grain);
    amounts = new GridAmounts(series, grid);
    LayoutLimits.checkComparison(grid);
    List<Amount> allTotals = new ArrayList<>();
    double letteringMm = 0;
    for (Member member : series.members()) {
      allTotals.addAll(amounts.totals(member));
      letteringMm = Math.max(letteringMm, slopes(member).wantedLengthMm());
    }
    top = new TopLettering(grid, allTotals, series, purpose);
    footprint = new Footprint(grid, purpose, top.ledgeMm(), letteringMm);
    scale = job.has(WIDTH) ? job.get(WIDTH) / footprint.footLengthMm() : 1;
    Amount max = series.builder().max();
    heights = new HeightScale(amounts.activeCounts(), job.get(SCALE), max, fullHeightMm());
    tallest =
        series.members().size() > 1
            ? columns(amounts::mostIn, (strip, days) -> List.of())
            : List.of();
    LayoutLimits.checkGap(job, scale * footprint.pitchMm());
  }

  private static Grid arrange(Series series, Purpose purpose, Grain grain) {
    Job job = series.builder().job();
    Phrases phrases = series.builder().phrases();
    Calendar whole = series.whole();
    Calendar earlier = whole.details().earlier();
    if (earlier != null) {
      return VersusGrid.of(earlier, whole, grain, job.get(WEEK_START), purpose, phrases);
    }
    List<String> parts = series.members().get(0).compared().stream().map(Calendar::name).toList();
    Grids grids = new Grids(whole, grain, job.get(WEEK_START), purpose, phrases);
    return parts.isEmpty() ? grids.alone() : grids.compared(parts);
  }

  Grain grain() {
    return grain;
  }

  City city(Member member) {
    List<Column> columns =
        columns(
            (strip, days) -> amounts.total(member, strip, days),
            (strip, days) -> amounts.shares(member, strip, days));
    List<Amount> totals = amounts.totals(member);

    Inscriber inscriber = new Inscriber(scale, job.get(RELIEF).equals("raised"));
    inscriber.slopes(slopes(member).on(footprint.topLengthMm()));
    top.inscribe(inscriber, footprint, totals, scale);
    if (purpose != Purpose.PRINT && grid.isTimeline()) {
      YearMarks years = new YearMarks(footprint, typeface);
      inscriber.flat(Face.FRONT, years.names());
      inscriber.shallow(Face.FRONT, years.totals(member.calendar(), phrases));
      inscriber.flat(Face.TOP, years.lines());
    } else if (purpose != Purpose.PRINT) {
      inscriber.flat(Face.FRONT, AxisMarks.names(footprint, typeface));
    }
    return new City(
        member.texts().title(),
        footprint.plinth(scale),
        columns,
        !tallest.isEmpty(),
        tallest.isEmpty() ? columns : tallest,
        strips(totals),
        grid.isTimeline(),
        scale * footprint.pitchMm(),
        gapMm(),
        scale,
        inscriber.inscriptions(),
        inscriber.marks());
  }

  /** Warns of what may not print in the member's city. */
  void checkPrint(Member member, City city) {
    PrintChecks checks = new PrintChecks(series.warnings());
    checks.checkBed(city);
    checks.checkColumns(city);
    checks.checkStrokes(slopes(member).on(footprint.topLengthMm()), top.names(footprint), scale);
  }

  Levels levels() {
    if (levels == null) {
      levels = new Levels(requireNonNullElse(series.builder().max(), amounts.usualTop(grain)));
    }
    return levels;
  }

  private SlopeLettering slopes(Member member) {
    return new SlopeLettering(
        series.builder().logo(),
        member.texts(),
        typeface,
        Proportions.of(purpose, grid),
        phrases.words().isRightToLeft());
  }

  private double fullHeightMm() {
    double growth = Math.pow(footprint.pitchMm() / Grids.PITCH_MM, HEIGHT_EXPONENT);
    if (purpose != Purpose.PRINT && grid.isTimeline()) {
      growth = grid.compared() ? LANE_HEIGHT : TIMELINE_HEIGHT;
    } else if (purpose == Purpose.PICTURE) {
      growth *= Math.pow(Math.min(grid.strips().size(), MOST_HEIGHTENING_STRIPS), STRIPS_EXPONENT);
    }
    return job.has(HEIGHT) ? job.get(HEIGHT) : City.USUAL_COLUMN_MM * growth * scale;
  }

  private double gapMm() {
    if (!job.has(GAP)) {
      return Proportions.of(purpose, grid).gapShare() * footprint.pitchMm() * scale;
    }
    return job.get(GAP) == 0 ? 0 : Math.max(job.get(GAP), NARROWEST_GAP_MM * scale);
  }

  /** Takes what each strip holds in some days. */
  private List<Column> columns(
      BiFunction<Integer, DateRange, Amount> countOf,
      BiFunction<Integer, DateRange, List<Share>> sharesOf) {
    List<Column> columns = new ArrayList<>();
    for (int strip = 0; strip < grid.strips().size(); strip++) {
      for (GridCell cell : grid.strips().get(strip)) {
        Amount count = countOf.apply(strip, cell.days());
        List<Share> shares = sharesOf.apply(strip, cell.days());
        double x = scale * footprint.xMm(cell.x() + 0.5);
        double y = scale * footprint.rowCentreMm(strip, cell.row());
        double heightMm = heights.heightMm(count);
        columns.add(new Column(cell.days(), count, shares, strip, x, y, heightMm, List.of()));
      }
    }
    return List.copyOf(columns);
  }

  private List<CityStrip> strips(List<Amount> totals) {
    List<CityStrip> strips = new ArrayList<>();
    for (int strip = 0; strip < totals.size(); strip++) {
      String name = grid.names().isEmpty() ? "" : grid.names().get(strip);
      strips.add(new CityStrip(name, totals.get(strip), scale * footprint.stripCentreMm(strip)));
    }
    return List.copyOf(strips);
  }
}
