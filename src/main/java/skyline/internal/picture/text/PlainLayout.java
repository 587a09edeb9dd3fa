package skyline.internal.picture.text;

import java.util.List;
import skyline.internal.picture.graphic.Block;
import skyline.internal.picture.graphic.Label;
import skyline.internal.scene.Scene;

/** A picture that is no card: its legend if it has parts, and its statistics if asked for. */
public final class PlainLayout {
  /** In captions' capitals, like all sizes here. */
  private static final double COLUMN = 14;

  private static final double COUNTER = 1.15;
  private static final double DATE = 11.5;
  private static final double ROW = 45;
  private static final double VALUE = 1.7;

  private static final double TABLE_IN_COLUMNS = 1.3;
  private static final double LANDSCAPE_ROW_OF_WIDTH = 0.9;
  private static final int FIGURES = 3;
  private static final int LEGEND_COLUMNS = 3;
  private static final int LEGEND_ROWS = 3;
  private static final int UPRIGHT_LEGEND_ROWS = 5;

  private PlainLayout() {}

  /** The date that a time-lapse has reached, and perhaps the total so far. */
  private static Block counter(TextFrame frame, double width, boolean hasTotal) {
    TextStyle style = frame.style();
    Running running = frame.running();
    Block block = new Block(width);
    double end =
        block.write(
            style.value(running.caption(), COUNTER).within(width / 2), 0, -COUNTER * style.cap());
    String total =
        hasTotal ? style.phrases().total(running.total(), frame.scene().annotations().unit()) : "";
    double left = Math.max(end + style.cap(), DATE * style.cap());
    block.write(style.caption(total, COUNTER).within(width - left), left, -COUNTER * style.cap());
    return block;
  }

  public static Arrangement of(TextFrame frame, boolean statistics) {
    Scene scene = frame.scene();
    TextStyle style = frame.style();
    Arranger page = new Arranger(frame);
    FrameShape shape = frame.shape();
    if (frame.isTimeLapse()) {
      page.atTop(counter(frame, page.width(), !statistics), 1);
    }
    boolean banner = shape.isAtLeast(FrameShape.BANNER);
    if (shape == FrameShape.UPRIGHT) {
      page.legend(LEGEND_COLUMNS, UPRIGHT_LEGEND_ROWS);
    } else {
      page.legend(LEGEND_COLUMNS, !banner ? LEGEND_ROWS : scene.annotations().compared() ? 2 : 1);
    }
    if (!statistics) {
      return page.done();
    }
    List<Figure> figures = Figures.statistics(frame);
    if (banner) {
      double fit =
          Math.min(1, page.height() / FigureBlocks.tilesHeight(style, FIGURES, VALUE, false));
      boolean tiled = fit >= Label.SMALLEST;
      double column = (tiled ? fit : TABLE_IN_COLUMNS) * COLUMN * style.cap();
      Block block =
          tiled
              ? FigureBlocks.tiles(style.scaled(fit), figures, column, 1, VALUE)
              : FigureBlocks.table(style, figures, column, 1, false);
      page.atLeft(block, (page.height() - block.height()) / 2);
    } else {
      // A little from the left, where a city in a wide frame comes lowest.
      double row = (shape == FrameShape.LANDSCAPE ? LANDSCAPE_ROW_OF_WIDTH : 1) * page.width();
      TextStyle small = style.scaled(Math.min(1, row / (ROW * style.cap())));
      Block block = FigureBlocks.tiles(small, figures, row, FIGURES, VALUE);
      page.atBottom(block, FigureBlocks.tilesHeight(small, 1, VALUE, false), 1);
    }
    return page.done();
  }
}
