package skyline.internal.picture;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.lettering.Line;
import skyline.internal.lettering.Typeface;

/** A line of text in one weight, size and ink, which has no place yet. */
record Label(String words, Typeface typeface, Line line, double capHeight, Ink ink) {
  static Label bold(String words, double capHeight, Ink ink) {
    return of(words, Typeface.builtIn(), capHeight, ink);
  }

  static Label regular(String words, double capHeight, Ink ink) {
    return of(words, Typeface.regular(), capHeight, ink);
  }

  private static Label of(String words, Typeface typeface, double capHeight, Ink ink) {
    return new Label(words, typeface, typeface.set(words), capHeight, ink);
  }

  double width() {
    return line.width() * capHeight;
  }

  Graphic.Fill at(double x, double baseline) {
    List<Graphic.Glyph> glyphs = new ArrayList<>();
    for (Line.Glyph glyph : line.glyphs()) {
      glyphs.add(new Graphic.Glyph(glyph.shape(), glyph.x(), glyph.y()));
    }
    return new Graphic.Fill(
        line.outline().placed(capHeight, x, baseline),
        ink,
        1,
        new Graphic.Text(words, glyphs, x, baseline, capHeight));
  }
}
