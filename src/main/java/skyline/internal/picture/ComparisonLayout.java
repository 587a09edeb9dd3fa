package skyline.internal.picture;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.calendar.Wording;
import skyline.internal.scene.Legend;
import skyline.internal.scene.Scene;

/** A card that the compared parts' totals lead. Sizes are in captions' capitals. */
final class ComparisonLayout {
  private static final double COLUMN = 18;
  private static final double LARGEST_TOTAL = 3.6;
  private static final double SMALLEST_TOTAL = 1.5;
  private static final double FACT = 1.5;

  private final Scene scene;
  private final Style style;
  private final Arranger page;
  private final List<Figure> ranking;

  private ComparisonLayout(Scene scene, Style style, int width, int height) {
    this.scene = scene;
    this.style = style;
    page = new Arranger(style, width, height);
    ranking = Figures.ranking(scene.legend());
  }

  static Arrangement of(Scene scene, Style style, int width, int height) {
    ComparisonLayout layout = new ComparisonLayout(scene, style, width, height);
    return width >= CardLayouts.LANDSCAPE_ASPECT * height ? layout.beside() : layout.over();
  }

  /** The totals in a column at the left, or in two where the frame is too low for one. */
  private Arrangement beside() {
    Headings headings = new Headings(style, scene.annotations());
    double cap = style.cap();
    page.atTop(headings.title(1.25, 0.8 * page.width()), 0.8);
    Block total = headings.totalInLine(1, 1, COLUMN * cap);
    double drop = total.height() + 1.3 * cap;
    double room = page.height() - drop;
    boolean low = room < 14 * cap;
    int columns = low && ranking.size() > 1 ? 2 : 1;
    double width = (columns == 1 ? COLUMN : 24) * cap;
    double size = totalSize((ranking.size() + columns - 1) / columns, room);
    Block totals;
    if (size >= SMALLEST_TOTAL) {
      totals = FigureBlocks.tiles(style, ranking, width, columns, size);
    } else {
      Style small = style.scaled(Label.shrinkage(ranking.size() * FigureBlocks.LINE * cap, room));
      int lines = Math.max(1, FigureBlocks.linesIn(small, room));
      columns = low && lines < ranking.size() ? 2 : 1;
      width = (columns == 1 ? COLUMN : 30) * cap;
      totals = FigureBlocks.table(small, folded(lines * columns), width, columns, true);
    }
    page.atLeft(total, width, 0);
    page.atLeft(totals, width, page.height() - totals.height());
    return page.done();
  }

  /** The totals over the city, and the facts under it unless the totals are many. */
  private Arrangement over() {
    Headings headings = new Headings(style, scene.annotations());
    double width = page.width();
    boolean narrow = width < 40 * style.cap();
    int count = ranking.size();
    page.atTop(headings.title(1.5, width), 1);
    page.atTop(headings.totalInLine(1.15, 1.15, width), 1.3);
    if (count > 6) {
      page.atTop(FigureBlocks.table(style, ranking, width, narrow ? 2 : 3, true), 1);
      return page.done();
    }
    int columns = count == 4 && narrow ? 2 : count > 4 ? 3 : Math.max(2, count);
    double size = count <= columns ? LARGEST_TOTAL : 2.2;
    page.atTop(FigureBlocks.tiles(style, ranking, width, columns, size), 1);
    List<Figure> facts = Figures.facts(scene, style);
    int slots = Math.min(columns, narrow ? 3 : 4);
    Block block =
        FigureBlocks.tiles(
            style, facts.subList(0, Math.min(slots, facts.size())), width, slots, FACT);
    page.atBottom(block, 0, block.height(), 1);
    return page.done();
  }

  /** The largest size at which that many rows of tiles fit. */
  private double totalSize(int rows, double room) {
    double spare = room - FigureBlocks.tilesHeight(style, rows, 0, true);
    return Math.min(LARGEST_TOTAL, spare / rows / style.cap());
  }

  /** The ranking in that many lines, the last of which may sum up the rest. */
  private List<Figure> folded(int lines) {
    if (ranking.size() <= lines) {
      return ranking;
    }
    List<Legend.Entry> parts = scene.legend().entries();
    long rest = 0;
    for (Legend.Entry part : parts.subList(lines - 1, parts.size())) {
      rest += part.total();
    }
    List<Figure> figures = new ArrayList<>(ranking.subList(0, lines - 1));
    figures.add(new Figure(Wording.number(rest), "the rest", null));
    return figures;
  }
}
