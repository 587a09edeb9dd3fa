package skyline.internal.picture.text;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.geometry.Outline;
import skyline.internal.picture.graphic.Block;
import skyline.internal.picture.graphic.Box;
import skyline.internal.picture.graphic.Label;
import skyline.internal.picture.graphic.Shapes;

/** Draws a figure's chart. Sizes are in captions' capitals. */
final class ChartDrawing {
  static final double NAME = 0.76;
  private static final double OVER_NAMES = 0.3;
  private static final double FAINT = 0.3;

  private ChartDrawing() {}

  /** In two fills, and with only a meter rounded, which keeps an SVG small. */
  static void draw(Block block, Figure.Chart chart, Box box, TextStyle style) {
    double foot = box.bottom() + (chart.isMeter() ? 0 : (NAME + OVER_NAMES) * style.cap());
    List<Outline> marked = new ArrayList<>();
    List<Outline> rest = new ArrayList<>();
    for (Figure.Bar bar : chart.bars()) {
      double from = across(chart, box, bar.from(), style);
      double to = across(chart, box, bar.to(), style);
      double left = Math.min(from, to);
      double right = Math.max(from, to);
      double top = foot + bar.height() * (box.top() - foot);
      Outline shape =
          chart.isMeter()
              ? Shapes.rounded(new Box(left, foot, right, top), box.height())
              : Outline.rectangle(left, foot, right, top);
      (bar.marked() ? marked : rest).add(shape);
    }
    block.fill(Outline.join(rest), chart.ink(), FAINT);
    block.fill(Outline.join(marked), chart.ink());
    if (!chart.isMeter()) {
      name(block, chart, box, style);
    }
  }

  /** Each bar, or only the ends where there is no room for more. */
  private static void name(Block block, Figure.Chart chart, Box box, TextStyle style) {
    List<Label> names = chart.names().stream().map(one -> style.caption(one, NAME)).toList();
    double step = box.width() / chart.bars().size();
    if (names.size() == chart.bars().size() && names.stream().allMatch(one -> one.width() < step)) {
      for (int i = 0; i < names.size(); i++) {
        Figure.Bar bar = chart.bars().get(i);
        write(block, names.get(i), across(chart, box, (bar.from() + bar.to()) / 2, style), box);
      }
      return;
    }
    Label first = names.get(0);
    Label last = names.get(names.size() - 1);
    write(block, first, across(chart, box, first.width() / 2 / box.width(), style), box);
    if (first.width() + last.width() < box.width()) {
      write(block, last, across(chart, box, 1 - last.width() / 2 / box.width(), style), box);
    }
  }

  private static void write(Block block, Label name, double middle, Box box) {
    block.write(name, middle - name.width() / 2, box.bottom());
  }

  /** Time runs to the right, as on the plinth, so where text is mirrored it is drawn backwards. */
  private static double across(Figure.Chart chart, Box box, double share, TextStyle style) {
    boolean isBackwards = !chart.isMeter() && style.phrases().words().isRightToLeft();
    return box.left() + (isBackwards ? 1 - share : share) * box.width();
  }
}
