package skyline.internal.picture.text;

import java.util.List;
import skyline.internal.picture.graphic.Block;

/**
 * A card for paper, which is read from near as well as far: a large total, the city, and every fact
 * in small type along the foot. Sizes are in captions' capitals.
 */
final class PosterLayout {
  private static final double TITLE = 2.3;
  private static final double UNDER_TITLE = 2;
  private static final double TOTAL = 7.5;
  private static final double UNIT = 2.1;
  private static final double FACT = 1.7;
  private static final double NARROWEST_TILE = 12.5;
  private static final double TOTAL_OF_WIDTH = 0.62;
  private static final int LEGEND_ROWS = 3;

  private PosterLayout() {}

  static Arrangement of(TextFrame frame) {
    Arranger page = new Arranger(frame);
    Headings headings = new Headings(frame);
    page.atTop(headings.title(TITLE, page.width()), UNDER_TITLE);
    page.atTop(headings.totalOverUnit(TOTAL, UNIT, TOTAL_OF_WIDTH * page.width()), 1);
    List<Figure> facts = Figures.facts(frame.scene(), frame.style());
    int most = (int) Math.max(1, page.width() / frame.style().cap() / NARROWEST_TILE);
    facts = facts.subList(0, Math.min(most, facts.size()));
    int columns = Math.max(CardLayouts.USUAL_COUNT, facts.size());
    page.legend(columns, LEGEND_ROWS);
    Block tiles = FigureBlocks.tiles(frame.style(), facts, page.width(), columns, FACT);
    page.atBottom(tiles, tiles.height(), 1);
    return page.done();
  }
}
