package skyline.internal.picture.text;

import static org.joml.Math.clamp;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.calendar.Amount;
import skyline.internal.picture.graphic.Block;
import skyline.internal.picture.graphic.Label;
import skyline.internal.scene.Legend;

/** A card that the compared parts' totals lead. Sizes are in captions' capitals. */
public final class ComparisonLayout {
  private static final double COLUMN = 18;
  private static final double TOTAL = 2.4;
  private static final double MOST_ENLARGED = 1.5;
  private static final int MOST_TILES = 6;

  // Where the totals stand beside the city.
  private static final double SIDE_TITLE = 1.2;
  private static final double SIDE_TITLE_OF_WIDTH = 0.8;
  private static final double UNDER_SIDE_TITLE = 0.8;
  private static final double UNDER_SIDE_SUM = 1.3;
  private static final double TWO_TILES_WIDTH = 24;
  private static final double NARROWEST_TABLE = 15;
  private static final double TABLE_BESIDE_LANES = 12;
  private static final double TWO_TABLES_WIDTH = 27;

  // Where they stand over it.
  private static final double TOP_TITLE = 1.5;
  private static final double TOP_SUM = 1.15;
  private static final double OVER_TOP_TABLE = 1.6;

  /** This many tiles of the usual size fill a row. Fewer are enlarged. */
  private static final double TILES_IN_ROW = 3.6;

  private final TextFrame frame;
  private final TextStyle style;
  private final Arranger page;
  private final Headings headings;
  private final List<Figure> ranking;

  private ComparisonLayout(TextFrame frame) {
    this.frame = frame;
    style = frame.style();
    page = new Arranger(frame);
    headings = new Headings(frame);
    ranking = Figures.ranking(frame);
  }

  public static Arrangement of(TextFrame frame) {
    ComparisonLayout layout = new ComparisonLayout(frame);
    return switch (frame.shape()) {
      case UPRIGHT -> layout.over(CardLayouts.USUAL_COUNT);
      case SQUARE -> layout.over(CardLayouts.AMPLE_COUNT);
      case LANDSCAPE -> layout.beside(1);
      case BANNER, THIN -> layout.beside(2);
    };
  }

  /** The totals at the left, in up to that many columns: as tiles if they fit, else as a table. */
  private Arrangement beside(int mostColumns) {
    double cap = style.cap();
    page.atTop(headings.title(SIDE_TITLE, SIDE_TITLE_OF_WIDTH * page.width()), UNDER_SIDE_TITLE);
    boolean hasLanes = frame.scene().city().isTimeline();
    Block total = headings.totalInLine(1, (hasLanes ? TABLE_BESIDE_LANES : COLUMN) * cap);
    page.atLeft(total, 0);
    double room = page.height() - total.height() - UNDER_SIDE_SUM * cap;
    int rows = (ranking.size() + mostColumns - 1) / mostColumns;
    double fit = Math.min(MOST_ENLARGED, room / FigureBlocks.metersHeight(style, rows, TOTAL));
    Block totals;
    if (fit >= Label.SMALLEST) {
      totals = tiles(fit, (mostColumns == 1 ? COLUMN : TWO_TILES_WIDTH) * cap, mostColumns);
    } else {
      double wanted = ranking.size() * FigureBlocks.LINE * cap;
      // A history needs the width more than its table does.
      double most =
          hasLanes
              ? 1
              : clamp(1, MOST_ENLARGED, COLUMN * cap / FigureBlocks.longestLine(style, ranking));
      TextStyle sized = style.scaled(clamp(Label.SMALLEST, most, room / wanted)).allStrong();
      int lines = Math.max(1, FigureBlocks.linesIn(sized, room));
      int columns = lines < ranking.size() ? mostColumns : 1;
      double single =
          hasLanes
              ? TABLE_BESIDE_LANES * cap
              : Math.max(COLUMN * cap, NARROWEST_TABLE * sized.cap());
      double width = columns == 1 ? single : TWO_TABLES_WIDTH * cap;
      totals = FigureBlocks.table(sized, folded(lines * columns), width, columns, true);
    }
    page.atLeft(totals, page.height() - totals.height());
    return page.done();
  }

  /** The totals over the city and, unless they are many, up to that many facts under it. */
  private Arrangement over(int mostColumns) {
    double width = page.width();
    int count = ranking.size();
    page.atTop(headings.title(TOP_TITLE, width), 1);
    page.atTop(headings.totalInLine(TOP_SUM, width), count > MOST_TILES ? OVER_TOP_TABLE : 1);
    if (count > MOST_TILES) {
      page.atTop(FigureBlocks.table(style.allStrong(), ranking, width, mostColumns - 1, true), 1);
      return page.done();
    }
    int columns = count <= mostColumns ? Math.max(2, count) : (count + 1) / 2;
    double enlarged = count > columns ? 1 : Math.min(MOST_ENLARGED, TILES_IN_ROW / columns);
    page.atTop(tiles(enlarged, width, columns), 1);
    List<Figure> facts = Figures.facts(frame.scene(), style);
    facts = facts.subList(0, Math.min(mostColumns, facts.size()));
    Block block = FigureBlocks.tiles(style, facts, width, mostColumns, CardLayouts.FACT);
    page.atBottom(block, block.height(), 1);
    return page.done();
  }

  private Block tiles(double enlarged, double width, int columns) {
    return FigureBlocks.tiles(style.scaled(enlarged).allStrong(), ranking, width, columns, TOTAL);
  }

  /** The ranking in that many lines, the last of which may sum up the rest. */
  private List<Figure> folded(int lines) {
    if (ranking.size() <= lines) {
      return ranking;
    }
    List<Legend.Item> parts = frame.entries();
    Amount rest = Amount.sum(parts.subList(lines - 1, parts.size()), Legend.Item::total);
    List<Figure> figures = new ArrayList<>(ranking.subList(0, lines - 1));
    figures.add(new Figure(style.phrases().total(rest), style.phrases().text("the-rest"), null));
    return figures;
  }
}
