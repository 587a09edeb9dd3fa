package skyline.internal.picture;

import java.util.List;
import skyline.internal.scene.Scene;

/** A picture that is no card: its legend if it has parts, and its statistics if asked for. */
final class PlainLayout {
  /** In captions' capitals, like all sizes here. */
  private static final double COLUMN = 14;

  private static final double VALUE = 1.7;

  private PlainLayout() {}

  static Arrangement of(Scene scene, Style style, int width, int height, boolean statistics) {
    Arranger page = new Arranger(scene, style, width, height);
    boolean banner = FrameShape.of(width, height).isAtLeast(FrameShape.BANNER);
    boolean narrow = page.width() < 40 * style.cap();
    int rows = banner ? 1 : 2;
    int parts = scene.legend().entries().size();
    page.legend(narrow ? 2 : 3, narrow ? 7 : parts > 6 ? 2 * rows : rows);
    if (!statistics) {
      return page.done();
    }
    List<Figure> figures = Figures.statistics(scene.annotations());
    if (banner) {
      double fit = Math.min(1, page.height() / FigureBlocks.tilesHeight(style, 3, VALUE, false));
      boolean tiled = fit >= Label.SMALLEST;
      double column = (tiled ? fit : 1.3) * COLUMN * style.cap();
      Block block =
          tiled
              ? FigureBlocks.tiles(style.scaled(fit), figures, column, 1, VALUE)
              : FigureBlocks.table(style, figures, column, 1, false);
      page.atLeft(block, (page.height() - block.height()) / 2);
    } else {
      Style small = style.scaled(Math.min(1, page.width() / style.cap() / (3.2 * COLUMN)));
      Block block = FigureBlocks.tiles(small, figures, page.width(), 3, VALUE);
      page.atBottom(block, FigureBlocks.tilesHeight(small, 1, VALUE, false), 1);
    }
    return page.done();
  }
}
