package skyline.internal.picture.text;

import java.util.List;
import skyline.internal.picture.graphic.Block;
import skyline.internal.picture.graphic.Label;

/** The ways to arrange a card. Sizes are in captions' capitals. */
public final class CardLayouts {
  static final double FACT = 1.5;

  /** How many facts, or entries of the legend, usually stand in a row or a column. */
  static final int USUAL_COUNT = 3;

  /** Where there is room for one more. */
  static final int AMPLE_COUNT = 4;

  private static final int MOST_LEGEND_ROWS = 3;
  private static final double COLUMN = 16.2;

  private static final HeadingSizes LARGE = new HeadingSizes(1.5, 1.2, 5.2, 1.8, 1.2);
  private static final double WIDEST_LARGE_TITLE = 38;
  private static final double WIDEST_LARGE_TOTAL = 30;
  private static final double STEEP_IS_AMPLE_FROM = 39;

  private static final HeadingSizes CORNER = new HeadingSizes(1.15, 0.9, 3.5, 1.25, 1.2);
  private static final double CORNER_TITLE_OF_WIDTH = 0.64;
  private static final double CORNER_TOTAL_OF_WIDTH = 0.31;

  private static final double CORNER_FACTS_OF_WIDTH = 0.55;
  private static final double CORNER_FACT = 1.35;
  private static final double CORNER_IS_CHARTED_FROM = 26;

  private static final HeadingSizes HEADLINE = new HeadingSizes(1.15, 0.8, 3.1, 1.15, 1);
  private static final double HEADLINE_FACTS_OF_WIDTH = 0.54;
  private static final double HEADLINE_FACT = 1.2;

  private static final HeadingSizes ROOMY_COLUMN = new HeadingSizes(1.15, 0.9, 3.6, 1.3, 1.9);
  private static final HeadingSizes TIGHT_COLUMN = new HeadingSizes(1.05, 0.75, 3.6, 1.2, 1.9);
  private static final double COLUMN_IS_ROOMY_FROM = 19;
  private static final double COLUMN_TITLE_OF_WIDTH = 0.8;
  private static final double COLUMN_TOTAL_OF_HEIGHT = 0.25;
  private static final double TILES_OF_COLUMN = 0.7;

  private static final HeadingSizes THIN = new HeadingSizes(1, 0.8, 4.2, 1.15, 0);

  /** A thin card's total takes this many times its size, and its unit this much more. */
  private static final double THIN_TOTAL_LEADING = 1.33;

  private static final double THIN_UNIT_ROOM = 1.5;

  private final TextFrame frame;
  private final TextStyle style;

  private final Headings headings;
  private final List<Figure> facts;

  /**
   * The title, the total and its unit, and the gaps under them.
   *
   * @param total the largest that it may be
   */
  private record HeadingSizes(
      double title, double underTitle, double total, double unit, double underUnit) {}

  private CardLayouts(TextFrame frame) {
    this.frame = frame;
    style = frame.style();
    headings = new Headings(frame);
    facts = Figures.facts(frame.scene(), style);
  }

  /**
   * Those that suit the shape, the most handsome first.
   *
   * @param climbs whether the city is a band that leaves two corners of the frame free
   */
  public static List<Arrangement> of(TextFrame frame, boolean climbs) {
    if (frame.isPoster()) {
      return List.of(PosterLayout.of(frame));
    }
    CardLayouts layouts = new CardLayouts(frame);
    return switch (frame.shape()) {
      case UPRIGHT ->
          climbs
              ? List.of(layouts.steep(), layouts.stacked(USUAL_COUNT))
              : List.of(layouts.stacked(USUAL_COUNT));
      case SQUARE -> List.of(layouts.stacked(AMPLE_COUNT));
      case LANDSCAPE -> {
        boolean isBand =
            frame.scene().city().isTimeline()
                || frame.scene().annotations().calendar().details().earlier() != null;
        yield climbs
            ? List.of(isBand ? layouts.headline() : layouts.corners(), layouts.column(2))
            : List.of(layouts.column(2));
      }
      case BANNER ->
          climbs ? List.of(layouts.column(1)) : List.of(layouts.thin(), layouts.column(1));
      case THIN -> List.of(layouts.thin());
    };
  }

  /** The facts down the lower right, beside a city that climbs from corner to corner. */
  private Arrangement steep() {
    Arranger page = headed();
    page.legend(USUAL_COUNT, MOST_LEGEND_ROWS);
    int rows = page.height() > STEEP_IS_AMPLE_FROM * style.cap() ? AMPLE_COUNT : USUAL_COUNT;
    double room = FigureBlocks.span(style, page.width(), 1, USUAL_COUNT);
    return footed(page, FigureBlocks.tiles(style, first(rows), room, 1, FACT), rows, true);
  }

  /** The total over the city, and a row of facts under it. */
  private Arrangement stacked(int columns) {
    Arranger page = headed();
    page.legend(columns, MOST_LEGEND_ROWS);
    int across = Math.max(USUAL_COUNT, first(columns).size());
    return footed(
        page, FigureBlocks.tiles(style, first(columns), page.width(), across, FACT), 1, true);
  }

  /** With the facts at the bottom, in the room that so many rows take at their largest. */
  private Arrangement footed(Arranger page, Block tiles, int rows, boolean charted) {
    page.atBottom(
        tiles,
        FigureBlocks.tilesHeight(
            style, rows, FACT, charted && FigureBlocks.hasRoomForCharts(style)),
        1);
    return page.done();
  }

  private Arranger headed() {
    Arranger page = new Arranger(frame);
    title(page, LARGE, Math.min(page.width(), WIDEST_LARGE_TITLE * style.cap()));
    total(page, LARGE, LARGE.total(), Math.min(page.width(), WIDEST_LARGE_TOTAL * style.cap()));
    return page;
  }

  private void title(Arranger page, HeadingSizes sizes, double room) {
    page.atTop(headings.title(sizes.title(), room), sizes.underTitle());
  }

  private void total(Arranger page, HeadingSizes sizes, double size, double room) {
    page.atTop(headings.totalOverUnit(size, sizes.unit(), room), sizes.underUnit());
  }

  /** The total at the top left and the facts at the bottom right, about a rising city. */
  private Arrangement corners() {
    Arranger page = new Arranger(frame);
    page.legend(USUAL_COUNT, 2);
    boolean charted = page.height() > CORNER_IS_CHARTED_FROM * style.cap();
    title(page, CORNER, CORNER_TITLE_OF_WIDTH * page.width());
    total(page, CORNER, CORNER.total(), CORNER_TOTAL_OF_WIDTH * page.width());
    List<Figure> figures =
        first(USUAL_COUNT).stream().map(fact -> charted ? fact : fact.withoutChart()).toList();

    double row = CORNER_FACTS_OF_WIDTH * page.width();
    return footed(
        page, FigureBlocks.tiles(style, figures, row, USUAL_COUNT, CORNER_FACT), 1, charted);
  }

  /** The total and the facts in one row, over a city that takes the whole width. */
  private Arrangement headline() {
    Arranger page = new Arranger(frame);
    page.legend(USUAL_COUNT, 2);
    List<Figure> figures = first(USUAL_COUNT).stream().map(Figure::withoutChart).toList();
    double row = HEADLINE_FACTS_OF_WIDTH * page.width();
    page.atTopRight(FigureBlocks.tiles(style, figures, row, USUAL_COUNT, HEADLINE_FACT));
    double room = page.width() - row - FigureBlocks.GUTTER * style.cap();
    title(page, HEADLINE, room);
    total(page, HEADLINE, HEADLINE.total(), room);
    return page.done();
  }

  /** All the text but the legend in a column at the left. */
  private Arrangement column(int legendRows) {
    Arranger page = new Arranger(frame);
    double cap = style.cap();
    page.legend(USUAL_COUNT, legendRows);
    HeadingSizes sizes = page.height() > COLUMN_IS_ROOMY_FROM * cap ? ROOMY_COLUMN : TIGHT_COLUMN;
    title(page, sizes, COLUMN_TITLE_OF_WIDTH * page.width());
    double size = Math.min(sizes.total(), COLUMN_TOTAL_OF_HEIGHT * page.height() / cap);
    total(page, sizes, size, COLUMN * cap);
    double room = page.height();
    Block rest = tilesOrTable(room);
    page.atLeft(rest, page.height() - rest.height());
    return page.done();
  }

  /** The total at the left and the facts at the right, with the city between. */
  private Arrangement thin() {
    Arranger page = new Arranger(frame);
    double cap = style.cap();
    page.legend(1, 1);
    page.atRight(table(page.height()));
    title(page, THIN, page.width() - (COLUMN + 2) * cap);
    double size =
        Math.min(THIN.total(), (page.height() / cap - THIN_UNIT_ROOM) / THIN_TOTAL_LEADING);
    page.atLeft(headings.totalOverUnit(size, THIN.unit(), COLUMN * cap), 0);
    return page.done();
  }

  /** Charts go first where the room is short. */
  private Block tilesOrTable(double room) {
    for (boolean charted : List.of(FigureBlocks.hasRoomForCharts(style), false)) {
      double fit = Math.min(1, room / FigureBlocks.tilesHeight(style, USUAL_COUNT, FACT, charted));
      if (fit >= Label.SMALLEST) {
        List<Figure> figures =
            first(USUAL_COUNT).stream().map(fact -> charted ? fact : fact.withoutChart()).toList();
        double width = (charted ? TILES_OF_COLUMN : 1) * COLUMN * style.cap();
        return FigureBlocks.tiles(style.scaled(fit), figures, width, 1, FACT);
      }
    }
    return table(room);
  }

  private Block table(double room) {
    List<Figure> lines = first(FigureBlocks.linesIn(style, room));
    return FigureBlocks.table(style, lines, COLUMN * style.cap(), 1, false);
  }

  private List<Figure> first(int count) {
    return facts.subList(0, Math.min(count, facts.size()));
  }
}
