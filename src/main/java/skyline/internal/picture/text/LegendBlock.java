package skyline.internal.picture.text;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.ToDoubleFunction;
import skyline.internal.calendar.Amount;
import skyline.internal.picture.graphic.Block;
import skyline.internal.picture.graphic.Box;
import skyline.internal.picture.graphic.Ink;
import skyline.internal.picture.graphic.Label;
import skyline.internal.picture.graphic.Shapes;
import skyline.internal.scene.Legend;

/** One bar in proportion, over the parts' names and shares. Sizes are in captions' capitals. */
record LegendBlock(TextStyle style, List<Legend.Item> entries, double width, boolean isTimeLapse) {
  private static final double BAR = 0.38;
  private static final double UNDER_BAR = 0.72;
  private static final double BETWEEN_SEGMENTS = 0.18;
  private static final double BETWEEN_BARS = 0.22;

  private static final double WIDE_SHARE = 0.4;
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
  Block fitted(int columns, int mostRows) {
    double needed = lineWidth(Double.MAX_VALUE);
    if (mostRows == 1 || Label.SMALLEST * needed <= width) {
      double fit = Math.min(mostRows == 1 ? THIN : 1, Label.shrinkage(needed, width));
      return scaled(fit).line();
    }
    double widest = 0;
    for (Legend.Item entry : entries) {
      widest = Math.max(widest, besidesName(entry) + name(entry).width());
    }
    int fewest = (entries.size() + mostRows - 1) / mostRows;
    int across = Math.max(columns, fewest);
    while (across > fewest
        && Label.SMALLEST * widest > FigureBlocks.span(style, width, 1, across)) {
      across--;
    }
    double room = FigureBlocks.span(style, width, 1, across);
    return scaled(Label.shrinkage(widest, room))
        .grid(across, room + FigureBlocks.GUTTER * style.cap(), room);
  }

  private LegendBlock scaled(double factor) {
    return new LegendBlock(style.scaled(factor), entries, width, isTimeLapse);
  }

  /** An earlier period's lies over the main one's, as its strip lies behind. */
  private Block bar() {
    Block block = new Block(width);
    if (entries.get(0).earlierShare() != null) {
      bar(block, entry -> requireNonNull(entry.earlierShare()), 0, 1 - Legend.EARLIER_FADING);
    }
    bar(block, Legend.Item::share, -(barsHeight() - BAR) * style.cap(), 1);
    return block;
  }

  private double barsHeight() {
    return entries.get(0).earlierShare() == null ? BAR : 2 * BAR + BETWEEN_BARS;
  }

  /** Each part gets a dot's worth, so that the smallest shows, and then its share of the rest. */
  private void bar(Block block, ToDoubleFunction<Legend.Item> share, double top, double opacity) {
    List<Legend.Item> shown = entries.stream().filter(one -> share.applyAsDouble(one) > 0).toList();
    double height = BAR * style.cap();
    double gap = BETWEEN_SEGMENTS * style.cap();
    double shared = width + gap - shown.size() * (height + gap);
    double x = 0;
    for (Legend.Item entry : shown) {
      double right = x + height + shared * share.applyAsDouble(entry);
      Box box = new Box(x, top - height, right, top);
      block.fill(Shapes.rounded(box, height), Ink.of(entry.color()), opacity);
      x = right + gap;
    }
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
    return (DOT + AFTER_DOT + AFTER_NAME) * style.cap() + shareWidth(entry);
  }

  /** In a time-lapse, the same for every share, so that the names stand still. */
  private double shareWidth(Legend.Item entry) {
    Legend.Item wide =
        new Legend.Item("", Amount.ZERO, WIDE_SHARE, entry.earlierShare(), entry.color());
    return share(isTimeLapse ? wide : entry).width();
  }

  private Label name(Legend.Item entry) {
    return style.caption(entry.name(), 1).in(style.strong());
  }

  private Label share(Legend.Item entry) {
    return style.caption(entry.shares(style.phrases()), 1);
  }

  private double write(Block block, Legend.Item entry, double longestName, double x, int row) {
    double cap = style.cap();
    double baseline = -(barsHeight() + UNDER_BAR + 1 + row * FigureBlocks.LINE) * cap;
    double radius = DOT * cap / 2;
    block.fill(Shapes.disc(x + radius, baseline + cap / 2, radius), Ink.of(entry.color()));
    double end = block.write(name(entry).cut(longestName), x + (DOT + AFTER_DOT) * cap, baseline);
    block.write(share(entry), end + AFTER_NAME * cap, baseline);
    return end + AFTER_NAME * cap + shareWidth(entry);
  }
}
