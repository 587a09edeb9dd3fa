package skyline.internal.picture.text;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.geometry.Outline;
import skyline.internal.picture.graphic.Block;
import skyline.internal.picture.graphic.Box;
import skyline.internal.picture.graphic.Label;
import skyline.internal.picture.graphic.Shapes;

/** Sets figures as tiles or as a table. Sizes are in captions' capitals. */
final class FigureBlocks {
  static final double GUTTER = 1.6;
  static final double LINE = 1.9;

  private static final double CHART = 1.2;
  private static final double UNDER_CHART = 0.75;

  private static final double BETWEEN_ROWS = 1.8;
  private static final double TABLE_GUTTER = 2.4;
  private static final double SWATCH = 1.3;
  private static final double BEFORE_VALUE = 0.7;
  private static final double NAME_OF_LINE = 0.6;
  private static final double FAINT = 0.26;

  private static final double SWATCH_RADIUS = 0.4;
  private static final double UNDERLINE_DROP = 0.52;
  private static final double UNDERLINE_HEIGHT = 0.5;
  private static final double UNDER_VALUE = 0.35;
  private static final double UNDER_VALUE_PER_SIZE = 0.3;

  private FigureBlocks() {}

  /** The height in pixels of that many rows of tiles. */
  static double tilesHeight(TextStyle style, int rows, double valueSize, boolean charted) {
    double tile = (charted ? CHART + UNDER_CHART : 0) + valueSize + underValue(valueSize) + 1;
    return (rows * (tile + BETWEEN_ROWS) - BETWEEN_ROWS) * style.cap();
  }

  /** The width of some of a grid's columns. */
  static double span(TextStyle style, double width, int some, int columns) {
    double gutter = GUTTER * style.cap();
    return some * (width + gutter) / columns - gutter;
  }

  /** A larger value has longer commas. */
  private static double underValue(double valueSize) {
    return UNDER_VALUE + UNDER_VALUE_PER_SIZE * valueSize;
  }

  /** Each chart over its value over its caption. What one must shrink by to fit, all do. */
  static Block tiles(
      TextStyle style, List<Figure> figures, double width, int columns, double valueSize) {
    double cap = style.cap();
    double room = span(style, width, 1, columns);
    double step = room + GUTTER * cap;
    double size = valueSize;
    double captionSize = 1;
    boolean charted = false;
    for (Figure figure : figures) {
      double fitting = room / style.value(figure.value(), 1).width();
      size = Math.min(size, figure.isName() ? Math.max(1, fitting) : fitting);
      captionSize =
          Math.min(captionSize, Label.shrinkage(style.caption(figure.caption(), 1).width(), room));
      charted |= figure.chart() != null;
    }
    double tile = tilesHeight(style, 1, size, charted);
    Block block = new Block(width);
    for (int i = 0; i < figures.size(); i++) {
      Figure figure = figures.get(i);
      int row = i / columns;
      double x = i % columns * step;
      double top = -row * (tile + BETWEEN_ROWS * cap);
      if (figure.chart() != null) {
        draw(block, figure.chart(), new Box(x, top - CHART * cap, x + room, top));
      }
      block.write(
          style.value(figure.value(), size).cut(room),
          x,
          top - tile + (1 + underValue(size)) * cap);
      block.write(style.caption(figure.caption(), captionSize).cut(room), x, top - tile);
    }
    return block;
  }

  /** The width of the words on a table's longest line. */
  static double longestLine(TextStyle style, List<Figure> figures) {
    double longest = 0;
    for (Figure figure : figures) {
      double caption = style.caption(figure.caption(), 1).width();
      longest = Math.max(longest, caption + style.value(figure.value(), 1).width());
    }
    return longest;
  }

  /** How many lines of a table fit in that height. */
  static int linesIn(TextStyle style, double height) {
    return (int) Math.max(0, ((height + Label.ROUNDING) / style.cap() - 1) / LINE + 1);
  }

  /**
   * A line each, down the columns, with the caption at the left and the value at the right.
   *
   * @param swatches whether each line starts with a dot in its chart's ink, and has the chart as
   *     its underline
   */
  static Block table(
      TextStyle style, List<Figure> figures, double width, int columns, boolean swatches) {
    double cap = style.cap();
    double step = (width + TABLE_GUTTER * cap) / columns;
    double room = step - TABLE_GUTTER * cap;
    double indent = swatches ? SWATCH * cap : 0;
    double size = Label.shrinkage(longestLine(style, figures), room - indent - BEFORE_VALUE * cap);
    int rows = (figures.size() + columns - 1) / columns;
    Block block = new Block(width);
    for (int i = 0; i < figures.size(); i++) {
      Figure figure = figures.get(i);
      int column = i / rows;
      double x = column * step;
      double baseline = -(1 + i % rows * LINE) * cap;
      Figure.Chart chart = figure.chart();
      if (swatches && chart != null) {
        double radius = SWATCH_RADIUS * cap;
        block.fill(Shapes.disc(x + radius, baseline + size * cap / 2, radius), chart.ink());
        double foot = baseline - UNDERLINE_DROP * cap;
        draw(block, chart, new Box(x + indent, foot, x + room, foot + UNDERLINE_HEIGHT * cap));
      }
      Label value = style.value(figure.value(), size);
      value = figure.isName() ? value.cut(NAME_OF_LINE * room) : value;
      double left = room - indent - BEFORE_VALUE * cap - value.width();
      block.write(style.caption(figure.caption(), size).cut(left), x + indent, baseline);
      block.write(value, x + room - value.width(), baseline);
    }
    return block;
  }

  /** In two fills, and with only a meter rounded, which keeps an SVG small. */
  private static void draw(Block block, Figure.Chart chart, Box box) {
    List<Outline> marked = new ArrayList<>();
    List<Outline> rest = new ArrayList<>();
    for (Figure.Bar bar : chart.bars()) {
      double left = box.left() + bar.from() * box.width();
      double right = box.left() + bar.to() * box.width();
      double top = box.bottom() + bar.height() * box.height();
      Outline shape =
          chart.isMeter()
              ? Shapes.rounded(new Box(left, box.bottom(), right, top), box.height())
              : Outline.rectangle(left, box.bottom(), right, top);
      (bar.marked() ? marked : rest).add(shape);
    }
    block.fill(Outline.join(rest), chart.ink(), FAINT);
    block.fill(Outline.join(marked), chart.ink());
  }
}
