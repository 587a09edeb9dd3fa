package skyline.internal.picture;

import java.util.List;
import skyline.internal.scene.Scene;

/** The ways to arrange a card. Sizes are in captions' capitals. */
final class CardLayouts {
  private static final double THIN_ASPECT = 4.2;
  static final double LANDSCAPE_ASPECT = 1.3;
  private static final double UPRIGHT_ASPECT = 0.78;
  private static final double COLUMN = 16.5;
  private static final double FACT = 1.5;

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

  /** Those that suit the shape, the most handsome first. */
  static List<Arrangement> of(Scene scene, Style style, int width, int height) {
    CardLayouts layouts = new CardLayouts(scene, style, width, height);
    double aspect = (double) width / height;
    if (aspect >= THIN_ASPECT) {
      return List.of(layouts.thin());
    }
    if (aspect >= Arranger.BANNER_ASPECT) {
      return List.of(layouts.column());
    }
    if (aspect >= LANDSCAPE_ASPECT) {
      return List.of(layouts.corners(), layouts.column());
    }
    return aspect > UPRIGHT_ASPECT
        ? List.of(layouts.square())
        : List.of(layouts.steep(), layouts.upright());
  }

  /** The total at the left and the facts at the right, with the city between. */
  private Arrangement thin() {
    Arranger page = new Arranger(style, width, height);
    double column = COLUMN * style.cap();
    page.legend(style.scaled(0.9), scene.legend(), 1, 1);
    page.atRight(list(page.height(), column), column);
    page.atTop(headings.title(1, page.width() - column - 2 * style.cap()), 0.9);
    double size = Math.min(4.5, (page.height() / style.cap() - 1.3) / 1.2);
    page.atLeft(headings.totalOverUnit(size, 1.15, 0.8 * column), 0.8 * column, 0);
    return page.done();
  }

  /** All the text but the legend in a column at the left. */
  private Arrangement column() {
    Arranger page = new Arranger(style, width, height);
    double cap = style.cap();
    double column = COLUMN * cap;
    page.legend(style, scene.legend(), 3, width < Arranger.BANNER_ASPECT * height ? 2 : 1);
    boolean roomy = page.height() > 19 * cap;
    page.atTop(headings.title(roomy ? 1.25 : 1.05, 0.8 * page.width()), roomy ? 1.1 : 0.8);
    double size = Math.min(4.2, 0.3 * page.height() / cap);
    Block total = headings.totalOverUnit(size, roomy ? 1.45 : 1.2, column);
    page.atLeft(total, column, 0);
    double left = page.height() - total.height();
    int rows = (int) (left / (FigureBlocks.tilesHeight(style, 1, FACT, true) + 1.7 * cap));
    Block rest =
        rows >= 3
            ? FigureBlocks.tiles(style, first(rows), 0.75 * column, 1, FACT)
            : list(left - 1.1 * cap, column);
    page.atLeft(rest, column, page.height() - rest.height());
    return page.done();
  }

  /** The total at the top left and the facts at the bottom right, about a rising city. */
  private Arrangement corners() {
    Arranger page = new Arranger(style, width, height);
    page.legend(style, scene.legend(), 3, 2);
    boolean charted = page.height() > 26 * style.cap();
    page.atTop(headings.title(1.15, page.width()), 0.9);
    page.atTop(headings.totalOverUnit(3.7, 1.3, 0.45 * page.width()), 1.2);
    int columns = (int) (page.width() / style.cap() / 10.8);
    int shown = Math.min(3, facts.size());
    double indent = (columns - shown) * FigureBlocks.columnStep(style, page.width(), columns);
    List<Figure> figures =
        charted ? first(shown) : first(shown).stream().map(Figure::withoutChart).toList();
    page.atBottom(
        FigureBlocks.tiles(style, figures, page.width() - indent, shown, FACT),
        indent,
        FigureBlocks.tilesHeight(style, 1, FACT, charted),
        1);
    return page.done();
  }

  private Arrangement square() {
    Arranger page = new Arranger(style, width, height);
    page.atTop(headings.title(1.5, page.width()), 1.2);
    page.atTop(headings.totalOverUnit(5.2, 1.8, 0.75 * page.width()), 1.2);
    return factsAtBottom(page, 4, 1);
  }

  /** The facts down the lower right, beside a city that climbs from corner to corner. */
  private Arrangement steep() {
    Arranger page = new Arranger(style, width, height);
    page.atTop(headings.title(1.5, page.width()), 1.2);
    page.atTop(headings.totalOverUnit(5.2, 1.8, page.width()), 1.2);
    page.legend(style, scene.legend(), 3, 3);
    int rows = page.height() > 36 * style.cap() ? 4 : 3;
    double indent = 2 * FigureBlocks.columnStep(style, page.width(), 3);
    page.atBottom(
        FigureBlocks.tiles(style, first(rows), page.width() - indent, 1, FACT),
        indent,
        FigureBlocks.tilesHeight(style, rows, FACT, true),
        1);
    return page.done();
  }

  private Arrangement upright() {
    Arranger page = new Arranger(style, width, height);
    page.atTop(headings.title(1.5, page.width()), 1.2);
    page.atTop(headings.totalOverUnit(5.2, 1.8, page.width()), 1.2);
    return factsAtBottom(page, 3, 1);
  }

  private Arrangement factsAtBottom(Arranger page, int columns, int rows) {
    page.legend(style, scene.legend(), columns, 3);
    page.atBottom(
        FigureBlocks.tiles(style, first(columns * rows), page.width(), columns, FACT),
        0,
        FigureBlocks.tilesHeight(style, rows, FACT, true),
        1);
    return page.done();
  }

  private Block list(double room, double column) {
    return FigureBlocks.table(style, first(FigureBlocks.linesIn(style, room)), column, 1, false);
  }

  private List<Figure> first(int count) {
    return facts.subList(0, Math.min(count, facts.size()));
  }
}
