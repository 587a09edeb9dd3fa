package skyline.internal.picture.text;

import java.util.Arrays;
import java.util.List;
import skyline.internal.picture.graphic.Block;
import skyline.internal.picture.graphic.Box;
import skyline.internal.picture.graphic.Label;
import skyline.internal.picture.graphic.Shapes;

/** Sets figures as tiles or as a table. Sizes are in captions' capitals. */
final class FigureBlocks {
  static final double GUTTER = 1.6;
  static final double LINE = 1.9;

  private static final double CHART = 2.5;
  private static final double METER = 1.2;
  private static final double UNDER_CHART = 0.75;
  private static final double NARROWEST_CHART = 0.8;
  private static final double EVEN_CHARTS_UNTIL = 0.88;
  private static final double LEAST_NAME_PIXELS = 10;

  private static final double BETWEEN_ROWS = 1.45;
  private static final double TABLE_GUTTER = 2.4;
  private static final double SWATCH = 1.3;
  private static final double BEFORE_VALUE = 0.7;
  private static final double NAME_OF_LINE = 0.6;

  private static final double SWATCH_RADIUS = 0.4;
  private static final double UNDERLINE_DROP = 0.52;
  private static final double UNDERLINE_HEIGHT = 0.5;
  private static final double UNDER_VALUE = 0.35;
  private static final double UNDER_VALUE_PER_SIZE = 0.3;

  private FigureBlocks() {}

  /** In a smaller picture their names could not be read. */
  static boolean hasRoomForCharts(TextStyle style) {
    return ChartDrawing.NAME * style.cap() >= LEAST_NAME_PIXELS;
  }

  /** The height in pixels of that many rows of tiles. */
  static double tilesHeight(TextStyle style, int rows, double valueSize, boolean charted) {
    return tilesHeight(style, rows, valueSize, charted ? CHART + UNDER_CHART : 0);
  }

  /** The same for parts' totals, each under a meter. */
  static double metersHeight(TextStyle style, int rows, double valueSize) {
    return tilesHeight(style, rows, valueSize, METER + UNDER_CHART);
  }

  private static double tilesHeight(TextStyle style, int rows, double valueSize, double over) {
    double tile =
        over + (over > 0 ? style.leading() : 0) + valueSize + underValue(style, valueSize) + 1;
    return (rows * (tile + BETWEEN_ROWS) - BETWEEN_ROWS) * style.cap();
  }

  /** The width of some of a grid's columns. */
  static double span(TextStyle style, double width, int some, int columns) {
    double gutter = GUTTER * style.cap();
    return some * (width + gutter) / columns - gutter;
  }

  /** A larger value has longer commas. */
  private static double underValue(TextStyle style, double valueSize) {
    return UNDER_VALUE + UNDER_VALUE_PER_SIZE * valueSize + style.leading();
  }

  /** Each chart over its value over its caption. What one must shrink by to fit, all do. */
  static Block tiles(
      TextStyle style, List<Figure> figures, double width, int columns, double valueSize) {
    double cap = style.cap();
    double[] rooms = rooms(style, figures, width, columns, valueSize);
    double size = valueSize;
    double captionSize = 1;
    double chartHeight = 0;
    for (int i = 0; i < figures.size(); i++) {
      Figure figure = figures.get(i);
      double room = rooms[i % columns];
      double fitting = room / style.value(figure.value(), 1).width();
      size = Math.min(size, figure.isName() ? Math.max(1, fitting) : fitting);
      captionSize =
          Math.min(captionSize, fit(figure, style.caption(figure.caption(), 1).width(), room));
      chartHeight = figure.chart() == null ? chartHeight : figure.isOfPart() ? METER : CHART;
    }
    double tile = tilesHeight(style, 1, size, chartHeight == 0 ? 0 : chartHeight + UNDER_CHART);
    double gutter = (width - Arrays.stream(rooms).sum()) / Math.max(1, columns - 1);
    Block block = new Block(width);
    double x = 0;
    for (int i = 0; i < figures.size(); i++) {
      Figure figure = figures.get(i);
      int row = i / columns;
      double room = rooms[i % columns];
      double top = -row * (tile + BETWEEN_ROWS * cap);
      x = i % columns == 0 ? 0 : x + rooms[i % columns - 1] + gutter;
      if (figure.chart() != null) {
        ChartDrawing.draw(
            block, figure.chart(), new Box(x, top - chartHeight * cap, x + room, top), style);
      }
      block.write(
          style.value(figure.value(), size).cut(room),
          x,
          top - tile + (1 + underValue(style, size)) * cap);
      block.write(style.caption(figure.caption(), captionSize).cut(room), x, top - tile);
    }
    return block;
  }

  /** Only a part's name is ever cut, so any other words shrink as far as they must. */
  private static double fit(Figure figure, double width, double room) {
    return figure.isOfPart() || figure.isName()
        ? Label.shrinkage(width, room)
        : Math.min(1, room / width);
  }

  /**
   * Each column's width. In one full row of facts the columns follow their words: always where
   * there are no charts, so that the gaps are even, and else where equal ones would be too narrow.
   */
  private static double[] rooms(
      TextStyle style, List<Figure> figures, double width, int columns, double valueSize) {
    double[] rooms = new double[columns];
    double equal = span(style, width, 1, columns);
    Arrays.fill(rooms, equal);
    if (columns == 1 || figures.size() != columns || figures.get(0).isOfPart()) {
      return rooms;
    }
    double[] needs =
        figures.stream()
            .mapToDouble(
                one ->
                    Math.max(
                        style.value(one.value(), valueSize).width(),
                        style.caption(one.caption(), 1).width()))
            .toArray();
    boolean charted = figures.get(0).chart() != null;
    if (charted && Arrays.stream(needs).allMatch(need -> EVEN_CHARTS_UNTIL * need <= equal)) {
      return rooms;
    }
    double least = charted ? NARROWEST_CHART * equal : 0;
    Arrays.setAll(rooms, i -> Math.max(least, needs[i]));
    double factor = columns * equal / Arrays.stream(rooms).sum();
    Arrays.setAll(rooms, i -> rooms[i] * (charted ? factor : Math.min(1, factor)));
    return rooms;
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
    double size = 1;
    for (Figure figure : figures) {
      size =
          Math.min(
              size,
              fit(figure, longestLine(style, List.of(figure)), room - indent - BEFORE_VALUE * cap));
    }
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
        ChartDrawing.draw(
            block,
            chart,
            new Box(x + indent, foot, x + room, foot + UNDERLINE_HEIGHT * cap),
            style);
      }
      Label value = style.value(figure.value(), size);
      value = figure.isName() ? value.cut(NAME_OF_LINE * room) : value;
      double left = room - indent - BEFORE_VALUE * cap - value.width();
      block.write(style.caption(figure.caption(), size).cut(left), x + indent, baseline);
      block.write(value, x + room - value.width(), baseline);
    }
    return block;
  }
}
