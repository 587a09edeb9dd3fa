package skyline.internal.picture.text;

import skyline.internal.calendar.Wording;
import skyline.internal.picture.graphic.Block;
import skyline.internal.picture.graphic.Label;
import skyline.internal.scene.Annotations;

/** A card's first lines. Sizes are in captions' capitals, and no height depends on the words. */
record Headings(TextStyle style, Annotations about) {
  /** A comma's tail reaches this share of the digits' height below them. */
  private static final double COMMA = 0.29;

  /** Like the two below, a share of the size of its text. */
  private static final double AFTER_NAME = 0.6;

  private static final double AFTER_TOTAL = 0.45;
  private static final double UNIT_LINE = 1.15;

  /** The name, then the period. Both shrink before the name is cut. */
  Block title(double size, double width) {
    Label name = style.value(about.name(), size);
    Label period = style.caption(about.caption(), size);
    double gap = name.words().isBlank() ? 0 : AFTER_NAME * size * style.cap();
    double fit =
        Math.max(Label.SMALLEST / size, Math.min(1, width / (name.width() + gap + period.width())));
    period = period.scaled(fit).cut(Math.max(width / 2, width - fit * (name.width() + gap)));
    Block block = new Block(width);
    double baseline = -size * style.cap();
    double end = block.write(name.scaled(fit).cut(width - period.width() - fit * gap), 0, baseline);
    block.write(period, end + fit * gap, baseline);
    return block;
  }

  /** The total and its unit, in one line of one size. */
  Block totalInLine(double size, double width) {
    Label total = total(size, width);
    Block block = new Block(width);
    double baseline = -size * style.cap();
    double x = block.write(total, 0, baseline) + AFTER_TOTAL * size * style.cap();
    block.write(style.caption(noun(), size).within(width - x), x, baseline);
    return block;
  }

  /** The total with its unit beneath it. */
  Block totalOverUnit(double size, double unitSize, double width) {
    Block block = new Block(width);
    Label total = total(size, width);
    block.write(total, -total.bearing(), -size * style.cap());
    double baseline = -((1 + COMMA) * size + UNIT_LINE * unitSize) * style.cap();
    Label unit = style.value(noun(), unitSize).in(style.accent());
    double fit = Math.max(1 / unitSize, Math.min(1, width / unit.width()));
    block.write(unit.scaled(fit).within(width), 0, baseline);
    return block;
  }

  /** A number is never cut. */
  private Label total(double size, double width) {
    Label total = style.value(Wording.total(about.stats().total()), size);
    return total.scaled(Math.min(1, width / total.width()));
  }

  private String noun() {
    return about.unit().noun(about.stats().total());
  }
}
