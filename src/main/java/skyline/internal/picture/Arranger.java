package skyline.internal.picture;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.scene.Legend;

/** Places blocks inwards from a frame's margins. Gaps are in captions' capitals. */
final class Arranger {
  /** From this shape on, a frame is a banner, which has more room beside its city than under. */
  static final double BANNER_ASPECT = 2.3;

  /** Up to this shape, a frame is a story, whose ends lie under an app's own bars. */
  static final double STORY_ASPECT = 0.62;

  private static final double STORY_END = 0.13;

  private final double cap;
  private final List<Graphic> above = new ArrayList<>();
  private final List<Graphic> below = new ArrayList<>();
  private final List<Graphic> beside = new ArrayList<>();
  private final Box margins;
  private final double edge;
  private double top;
  private double bottom;
  private double cityLeft;
  private double cityRight;

  Arranger(Style style, int width, int height) {
    cap = style.cap();
    double side = Math.min(2.8 * cap, Math.min(0.07 * width, 0.13 * height));
    double end =
        width <= STORY_ASPECT * height
            ? STORY_END * height + cap / 2
            : Math.min(side, 0.075 * height);
    margins = new Box(side, end, width - side, height - end);
    edge = 0.35 * Math.min(side, end);
    top = margins.top();
    bottom = margins.bottom();
    cityLeft = margins.left() - edge;
    cityRight = margins.right() + edge;
  }

  double width() {
    return margins.width();
  }

  /** What is left between the text at the top and that at the bottom. */
  double height() {
    return top - bottom;
  }

  void atTop(Block block, double gapAfter) {
    above.add(block.at(margins.left(), top));
    top -= block.height() + gapAfter * cap;
  }

  /** Stands the block in a slot of that height, so far from the left margin. */
  void atBottom(Block block, double indent, double height, double gapAfter) {
    below.add(block.at(margins.left() + indent, bottom + block.height()));
    bottom += height + gapAfter * cap;
  }

  /** Along the bottom, if there are parts. */
  void legend(Style style, Legend legend, int columns, int mostRows) {
    if (!legend.entries().isEmpty()) {
      Block block = LegendBlock.of(style, legend, width(), columns, mostRows);
      atBottom(block, 0, block.height(), mostRows == 1 ? 1.3 : 1.7);
    }
  }

  /** In a column at the left, with its top so far under the text at the top. */
  void atLeft(Block block, double width, double drop) {
    beside.add(block.at(margins.left(), top - drop));
    cityLeft = margins.left() + width + cap;
  }

  /** In a column at the right, halfway up. */
  void atRight(Block block, double width) {
    double middle = (margins.top() + bottom) / 2;
    beside.add(block.at(margins.right() - width, middle + block.height() / 2));
    cityRight = margins.right() - width - cap;
  }

  Arrangement done() {
    boolean story = margins.bottom() > 1.01 * margins.left();
    double slack = story ? 0 : edge;
    double floor = margins.bottom() - slack;
    double ceiling = margins.top() + slack;
    return new Arrangement(
        new Box(cityLeft, floor, cityRight, ceiling),
        List.copyOf(above),
        List.copyOf(below),
        List.copyOf(beside),
        new Box(
            cityLeft,
            below.isEmpty() ? floor : bottom,
            cityRight,
            above.isEmpty() ? ceiling : top));
  }
}
