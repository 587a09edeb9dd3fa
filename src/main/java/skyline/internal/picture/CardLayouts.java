package skyline.internal.picture;

import java.util.List;
import skyline.internal.scene.Scene;

/** The ways to arrange a card. Sizes are in captions' capitals. */
final class CardLayouts {
  static final double FACT = 1.5;

  private static final double COLUMN = 16.2;
  private static final double NARROWEST_TILE = 10.8;

  private final Scene scene;
  private final Style style;
  private final int width;
  private final int height;
  private final Headings headings;
  private final List<Figure> facts;

  private CardLayouts(Scene scene, Style style, int width, int height) {
    this.scene = scene;
    this.style = style;
    this.width = width;
    this.height = height;
    headings = new Headings(style, scene.annotations());
    facts = Figures.facts(scene, style);
  }

  /**
   * Those that suit the shape, the most handsome first.
   *
   * @param climbs whether the city is a band that leaves two corners of the frame free
   */
  static List<Arrangement> of(Scene scene, Style style, int width, int height, boolean climbs) {
    CardLayouts layouts = new CardLayouts(scene, style, width, height);

    return switch (FrameShape.of(width, height)) {
      case UPRIGHT ->
          climbs ? List.of(layouts.steep(), layouts.stacked(3)) : List.of(layouts.stacked(3));
      case SQUARE -> List.of(layouts.stacked(4));
      case LANDSCAPE ->
          climbs ? List.of(layouts.corners(), layouts.column(2)) : List.of(layouts.column(2));
      case BANNER ->
          climbs ? List.of(layouts.column(1)) : List.of(layouts.thin(), layouts.column(1));
      case THIN -> List.of(layouts.thin());
    };
  }

  /** The facts down the lower right, beside a city that climbs from corner to corner. */
  private Arrangement steep() {
    Arranger page = headed();
    page.legend(3, 3);
    int rows = page.height() > 39 * style.cap() ? 4 : 3;
    page.atBottom(
        FigureBlocks.tiles(
            style, first(rows), FigureBlocks.span(style, page.width(), 1, 3), 1, FACT),
        FigureBlocks.tilesHeight(style, rows, FACT, true),
        1);
    return page.done();
  }

  /** The total over the city, and a row of facts under it. */
  private Arrangement stacked(int columns) {
    Arranger page = headed();
    page.legend(columns, 3);
    page.atBottom(
        FigureBlocks.tiles(
            style, first(columns), page.width(), Math.max(3, first(columns).size()), FACT),
        FigureBlocks.tilesHeight(style, 1, FACT, true),
        1);
    return page.done();
  }

  private Arranger headed() {
    Arranger page = new Arranger(scene, style, width, height);
    page.atTop(headings.title(1.5, Math.min(page.width(), 38 * style.cap())), 1.2);
    page.atTop(headings.totalOverUnit(5.2, 1.8, Math.min(page.width(), 30 * style.cap())), 1.2);
    return page;
  }

  /** The total at the top left and the facts at the bottom right, about a rising city. */
  private Arrangement corners() {
    Arranger page = new Arranger(scene, style, width, height);
    page.legend(3, 2);
    boolean charted = page.height() > 26 * style.cap();
    page.atTop(headings.title(1.15, 0.64 * page.width()), 0.9);
    page.atTop(headings.totalOverUnit(3.7, 1.3, 0.31 * page.width()), 1.2);
    List<Figure> figures =
        charted ? first(3) : first(3).stream().map(Figure::withoutChart).toList();
    int columns = (int) (page.width() / style.cap() / NARROWEST_TILE);
    page.atBottom(
        FigureBlocks.tiles(
            style, figures, FigureBlocks.span(style, page.width(), 3, columns), 3, FACT),
        FigureBlocks.tilesHeight(style, 1, FACT, charted),
        1);
    return page.done();
  }

  /** All the text but the legend in a column at the left. */
  private Arrangement column(int legendRows) {
    Arranger page = new Arranger(scene, style, width, height);
    double cap = style.cap();
    page.legend(3, legendRows);
    boolean roomy = page.height() > 19 * cap;
    page.atTop(headings.title(roomy ? 1.15 : 1.05, 0.8 * page.width()), roomy ? 0.9 : 0.75);
    double size = Math.min(3.6, 0.25 * page.height() / cap);
    page.atTop(headings.totalOverUnit(size, roomy ? 1.3 : 1.2, COLUMN * cap), 1.9);
    double room = page.height();
    double fit = Math.min(1, room / FigureBlocks.tilesHeight(style, 3, FACT, true));
    Block rest =
        fit >= Label.SMALLEST
            ? FigureBlocks.tiles(style.scaled(fit), first(3), 0.7 * COLUMN * cap, 1, FACT)
            : table(room);
    page.atLeft(rest, page.height() - rest.height());
    return page.done();
  }

  /** The total at the left and the facts at the right, with the city between. */
  private Arrangement thin() {
    Arranger page = new Arranger(scene, style, width, height);
    double cap = style.cap();
    page.legend(1, 1);
    page.atRight(table(page.height()));
    page.atTop(headings.title(1, page.width() - (COLUMN + 2) * cap), 0.8);
    double size = Math.min(4.2, (page.height() / cap - 1.5) / 1.33);
    page.atLeft(headings.totalOverUnit(size, 1.15, COLUMN * cap), 0);
    return page.done();
  }

  private Block table(double room) {
    List<Figure> lines = first(FigureBlocks.linesIn(style, room));
    return FigureBlocks.table(style, lines, COLUMN * style.cap(), 1, false);
  }

  private List<Figure> first(int count) {
    return facts.subList(0, Math.min(count, facts.size()));
  }
}
