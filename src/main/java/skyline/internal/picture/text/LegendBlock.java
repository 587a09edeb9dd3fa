package skyline.internal.picture.text;

import java.util.List;
import skyline.internal.calendar.Wording;
import skyline.internal.picture.graphic.Block;
import skyline.internal.picture.graphic.Box;
import skyline.internal.picture.graphic.Ink;
import skyline.internal.picture.graphic.Label;
import skyline.internal.picture.graphic.Shapes;
import skyline.internal.scene.Legend;

/** One bar in proportion, over the parts' names and shares. Sizes are in captions' capitals. */
record LegendBlock(TextStyle style, List<Legend.Item> entries, double width) {
  private static final double BAR = 0.38;
  private static final double UNDER_BAR = 0.72;
  private static final double BETWEEN_SEGMENTS = 0.18;
  private static final double DOT = 0.76;
  private static final double AFTER_DOT = 0.42;
  private static final double AFTER_NAME = 0.4;
  private static final double BETWEEN_ENTRIES = 1.1;

  /** A legend that may only have one line is in a frame that is short of height. */
  private static final double THIN = 0.9;

  private static final double MOST_SPARE_BETWEEN_ENTRIES = 4;

  /** Each try leaves the longest name this share of its room. */
  private static final double CUT_STEP = 0.97;

  /**
   * In one line if it fits or must, and else in a grid: of that many columns if the names fit them,
   * or as few as the rows allow.
   */
  static Block of(
      TextStyle style, List<Legend.Item> parts, double width, int columns, int mostRows) {
    LegendBlock whole = new LegendBlock(style, parts, width);
    double needed = whole.lineWidth(Double.MAX_VALUE);
    if (mostRows == 1 || Label.SMALLEST * needed <= width) {
      double fit = Math.min(mostRows == 1 ? THIN : 1, Label.shrinkage(needed, width));
      return new LegendBlock(style.scaled(fit), parts, width).line();
    }
    double widest = 0;
    for (Legend.Item entry : parts) {
      widest = Math.max(widest, whole.besidesName(entry) + whole.name(entry).width());
    }
    int fewest = (parts.size() + mostRows - 1) / mostRows;
    int across = Math.max(columns, fewest);
    while (across > fewest
        && Label.SMALLEST * widest > FigureBlocks.span(style, width, 1, across)) {
      across--;
    }
    double room = FigureBlocks.span(style, width, 1, across);
    return new LegendBlock(style.scaled(Label.shrinkage(widest, room)), parts, width)
        .grid(across, room + FigureBlocks.GUTTER * style.cap(), room);
  }

  /** Each part gets a dot's worth, so that the smallest shows, and then its share of the rest. */
  private Block bar() {
    Block block = new Block(width);
    double height = BAR * style.cap();
    double gap = BETWEEN_SEGMENTS * style.cap();
    double shared = width + gap - entries.size() * (height + gap);
    double x = 0;
    for (Legend.Item entry : entries) {
      double right = x + height + shared * entry.share();
      block.fill(Shapes.rounded(new Box(x, -height, right, 0), height), Ink.of(entry.color()));
      x = right + gap;
    }
    return block;
  }

  /** The longest names are cut first. Spare room goes between the entries, up to a point. */
  private Block line() {
    double longest = width;
    while (lineWidth(longest) > width + Label.ROUNDING && longest > style.cap()) {
      longest *= CUT_STEP;
    }
    double spare = (width - lineWidth(longest)) / Math.max(1, entries.size() - 1);
    double gap =
        BETWEEN_ENTRIES * style.cap() + Math.min(spare, MOST_SPARE_BETWEEN_ENTRIES * style.cap());
    Block block = bar();
    double x = 0;
    for (Legend.Item entry : entries) {
      x = write(block, entry, longest, x, 0) + gap;
    }
    return block;
  }

  private Block grid(int columns, double step, double room) {
    Block block = bar();
    for (int i = 0; i < entries.size(); i++) {
      Legend.Item entry = entries.get(i);
      write(block, entry, room - besidesName(entry), i % columns * step, i / columns);
    }
    return block;
  }

  private double lineWidth(double longestName) {
    double sum = (entries.size() - 1) * BETWEEN_ENTRIES * style.cap();
    for (Legend.Item entry : entries) {
      sum += besidesName(entry) + Math.min(longestName, name(entry).width());
    }
    return sum;
  }

  private double besidesName(Legend.Item entry) {
    return (DOT + AFTER_DOT + AFTER_NAME) * style.cap() + share(entry).width();
  }

  private Label name(Legend.Item entry) {
    return style.caption(entry.name(), 1).in(style.strong());
  }

  private Label share(Legend.Item entry) {
    return style.caption(Wording.percent(entry.share()), 1);
  }

  private double write(Block block, Legend.Item entry, double longestName, double x, int row) {
    double cap = style.cap();
    double baseline = -(BAR + UNDER_BAR + 1 + row * FigureBlocks.LINE) * cap;
    double radius = DOT * cap / 2;
    block.fill(Shapes.disc(x + radius, baseline + cap / 2, radius), Ink.of(entry.color()));
    double end = block.write(name(entry).cut(longestName), x + (DOT + AFTER_DOT) * cap, baseline);
    return block.write(share(entry), end + AFTER_NAME * cap, baseline);
  }
}
