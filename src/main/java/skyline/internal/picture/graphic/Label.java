package skyline.internal.picture.graphic;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.calendar.Wording;
import skyline.internal.geometry.Outline;
import skyline.internal.lettering.Line;
import skyline.internal.lettering.Typeface;

/** A line of text in one weight, size and ink, which has no place yet. */
public record Label(String words, Typeface typeface, Line line, double capHeight, Ink ink) {
  /** The least share of its size at which a line still looks like its neighbours. */
  public static final double SMALLEST = 0.8;

  /** In pixels: what is scaled to fit some room must count as fitting it. */
  public static final double ROUNDING = 0.01;

  /** More characters than any picture has room for. */
  private static final int LONGEST = 120;

  public static Label bold(String words, Typeface typeface, double capHeight, Ink ink) {
    return of(words, typeface.forText(words, true), capHeight, ink);
  }

  public static Label regular(String words, Typeface typeface, double capHeight, Ink ink) {
    return of(words, typeface.forText(words, false), capHeight, ink);
  }

  private static Label of(String words, Typeface typeface, double capHeight, Ink ink) {
    String line = Wording.oneLine(words, LONGEST);
    return new Label(line, typeface, typeface.set(line), capHeight, ink);
  }

  /** The factor that fits a width into some room, as far as text may shrink. */
  public static double shrinkage(double width, double room) {
    return width <= room ? 1 : Math.max(SMALLEST, room / width);
  }

  public Label in(Ink other) {
    return new Label(words, typeface, line, capHeight, other);
  }

  public Label smoothed() {
    List<Outline.Placed> glyphs = new ArrayList<>();
    for (Outline.Placed glyph : line.glyphs()) {
      glyphs.add(new Outline.Placed(Smoothing.of(glyph.shape()), glyph.x(), glyph.y()));
    }
    return new Label(words, typeface, new Line(glyphs, line.width()), capHeight, ink);
  }

  public Label scaled(double factor) {
    return new Label(words, typeface, line, factor * capHeight, ink);
  }

  /** Shrunk a little if that is enough, and else cut too. */
  public Label within(double room) {
    return scaled(shrinkage(width(), room)).cut(room);
  }

  /** Cut short with an ellipsis. A repository loses its owner first. */
  public Label cut(double room) {
    Label shorter = this;
    String kept = words;
    int slash = words.indexOf('/');
    if (!fits(room) && slash > 1 && words.indexOf(' ') < 0) {
      kept = "\u2026" + words.substring(slash);
      shorter = of(kept, typeface, capHeight, ink);
    }
    while (!shorter.fits(room) && !kept.isEmpty()) {
      kept = kept.substring(0, kept.offsetByCodePoints(kept.length(), -1)).stripTrailing();
      shorter = of(kept.isEmpty() ? "" : kept + "\u2026", typeface, capHeight, ink);
    }
    return shorter;
  }

  private boolean fits(double room) {
    return width() <= room + ROUNDING;
  }

  public double width() {
    return line.width() * capHeight;
  }

  /** The space before its first ink, which in large text shows as an indent. */
  public double bearing() {
    return line.glyphs().isEmpty()
        ? 0
        : line.glyphs().get(0).shape().bounds().getMinX() * capHeight;
  }

  Graphic.Fill at(double x, double baseline) {
    Graphic.Text text = new Graphic.Text(words, line.glyphs(), x, baseline, capHeight);
    return new Graphic.Fill(line.outline().placed(capHeight, x, baseline), ink, 1, text);
  }
}
