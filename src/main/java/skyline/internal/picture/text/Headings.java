package skyline.internal.picture.text;

import static org.joml.Math.clamp;

import skyline.internal.calendar.Change;
import skyline.internal.picture.graphic.Block;
import skyline.internal.picture.graphic.Label;
import skyline.internal.scene.Annotations;

/** A card's first lines. Sizes are in captions' capitals, and no height depends on the words. */
record Headings(TextStyle style, Annotations about, Running running) {
  /** A comma's tail reaches this share of the digits' height below them. */
  private static final double COMMA = 0.29;

  /** Like those below, a share of the size of its text. */
  private static final double AFTER_NAME = 0.6;

  private static final double AFTER_TOTAL = 0.45;
  private static final double UNIT_LINE = 1.3;
  private static final double SMALLEST_IN_LINE = 0.7;
  private static final double CHANGE = 0.56;
  private static final double BEFORE_CHANGE = 0.26;

  Headings(TextFrame frame) {
    this(frame.style(), frame.scene().annotations(), frame.running());
  }

  /** The name, then the period. Both shrink before the name is cut. */
  Block title(double size, double width) {
    Label name = style.value(about.name(), size);
    Label whole = style.caption(about.caption(), size);
    double gap = name.words().isBlank() ? 0 : AFTER_NAME * size * style.cap();
    double fit =
        Math.max(Label.SMALLEST / size, Math.min(1, width / (name.width() + gap + whole.width())));
    whole = whole.scaled(fit).cut(Math.max(width / 2, width - fit * (name.width() + gap)));
    Block block = new Block(width);
    double baseline = -size * style.cap();
    double end = block.write(name.scaled(fit).cut(width - whole.width() - fit * gap), 0, baseline);
    Label date = style.caption(running.caption(), fit * size).within(width - end - fit * gap);
    block.write(running.isWhole() ? whole : date, end + fit * gap, baseline);
    return block;
  }

  /** The total and its unit, in one line of one size. */
  Block totalInLine(double largest, double width) {
    double needed =
        total(largest).width()
            + AFTER_TOTAL * largest * style.cap()
            + style.caption(noun(), largest).width();
    double size = largest * clamp(SMALLEST_IN_LINE, 1, width / needed);
    Block block = new Block(width);
    double baseline = -largest * style.cap();
    double x =
        block.write(total(fitted(size, width)), 0, baseline) + AFTER_TOTAL * size * style.cap();
    block.write(style.caption(noun(), size).within(width - x), x, baseline);
    return block;
  }

  /** The total and any change, with the unit beneath them. */
  Block totalOverUnit(double size, double unitSize, double width) {
    Block block = new Block(width);
    double fitted = fitted(size, width);
    Label total = total(fitted);
    double end = block.write(total, -total.bearing(), -size * style.cap());
    Change change = about.calendar().change();
    if (change != null && running.isWhole()) {
      block.write(
          changeLabel(change, fitted),
          end + BEFORE_CHANGE * fitted * style.cap(),
          -size * style.cap());
    }
    double baseline = -((1 + COMMA) * size + UNIT_LINE * unitSize) * style.cap();
    Label unit = style.value(noun(), unitSize).in(style.accent());
    double fit = Math.max(1 / unitSize, Math.min(1, width / unit.width()));
    block.write(unit.scaled(fit).within(width), 0, baseline);
    return block;
  }

  /** With an arrow, since to a Japanese reader a triangle means a loss. */
  private Label changeLabel(Change change, double size) {
    String sign = change.direction() == 0 ? "±" : change.direction() > 0 ? "↑" : "↓";
    return style.value(sign + about.phrases().size(change), CHANGE * size);
  }

  /** A number is never cut, so this is the size at which the whole period's fit. */
  private double fitted(double size, double width) {
    double needed = style.value(about.phrases().total(about.stats().total()), size).width();
    Change change = about.calendar().change();
    if (change != null) {
      needed += BEFORE_CHANGE * size * style.cap();
      needed += changeLabel(change, size).width();
    }
    return size * Math.min(1, width / needed);
  }

  private Label total(double size) {
    return style.value(about.phrases().total(running.total()), size);
  }

  private String noun() {
    return about.phrases().noun(about.unit(), running.total());
  }
}
