package skyline.internal.picture;

import skyline.internal.calendar.Wording;
import skyline.internal.scene.Annotations;

/** A card's first lines. Sizes are in captions' capitals, and no height depends on the words. */
record Headings(Style style, Annotations about) {
  /** A comma's tail reaches this share of the digits' height below them. */
  private static final double COMMA = 0.26;

  /** The name, then the period. Both shrink before the name is cut. */
  Block title(double size, double width) {
    Label name = style.value(about.name(), size);
    Label period = style.caption(about.caption(), size);
    double gap = name.words().isBlank() ? 0 : 0.6 * size * style.cap();
    double fit =
        Math.max(Label.SMALLEST / size, Math.min(1, width / (name.width() + gap + period.width())));
    period = period.scaled(fit).cut(Math.max(width / 2, width - fit * (name.width() + gap)));
    Block block = new Block();
    double baseline = -size * style.cap();
    double end = block.write(name.scaled(fit).cut(width - period.width() - fit * gap), 0, baseline);
    block.write(period, end + fit * gap, baseline);
    return block;
  }

  /** The total with its unit after it. */
  Block totalInLine(double size, double unitSize, double width) {
    Label unit = unit(unitSize).within(width / 2);
    double gap = 0.55 * unitSize * style.cap();
    Label total = total(size, width - unit.width() - gap);
    Block block = new Block();
    double baseline = -size * style.cap();
    block.write(unit, block.write(total, -total.bearing(), baseline) + gap, baseline);
    return block;
  }

  /** The total with its unit beneath it. */
  Block totalOverUnit(double size, double unitSize, double width) {
    Block block = new Block();
    Label total = total(size, width);
    block.write(total, -total.bearing(), -size * style.cap());
    double baseline = -((1 + COMMA) * size + 1.15 * unitSize) * style.cap();
    Label unit = unit(unitSize);
    double fit = Math.max(1 / unitSize, Math.min(1, width / unit.width()));
    block.write(unit.scaled(fit).within(width), 0, baseline);
    return block;
  }

  /** A number is never cut. */
  private Label total(double size, double width) {
    Label total = style.value(Wording.number(about.stats().total()), size);
    return total.scaled(Math.min(1, width / total.width()));
  }

  private Label unit(double size) {
    return Label.bold(about.unit().noun(about.stats().total()), size * style.cap(), style.accent());
  }
}
