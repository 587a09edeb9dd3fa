package skyline.internal.lettering;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Envelope;
import skyline.internal.geometry.Outline;

/** One weight of Inter, packed into the jar and set from left to right with no native code. */
abstract class BuiltInFont {
  /** Inter draws its combining accents to sit above a small letter of this height. */
  private static final double X_HEIGHT = 0.75;

  private final Map<Integer, Outline> loaded = new HashMap<>();

  abstract boolean has(int codePoint);

  /** Empty for a space. */
  abstract Outline outline(int codePoint);

  abstract double advance(int codePoint);

  /** What is added to the first's advance when the second follows it. */
  abstract double kerning(int first, int second);

  /** Takes text whose every character it has. */
  synchronized Line set(String text) {
    List<Outline.Placed> glyphs = new ArrayList<>();
    double pen = 0;
    int previous = -1;
    int letterAt = 0;
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      Outline shape = loaded.computeIfAbsent((int) character, this::outline);
      if (Characters.isAccent(character) && letterAt < glyphs.size()) {
        glyphs.add(accent(shape, glyphs.subList(letterAt, glyphs.size())));
        continue;
      }
      pen += previous < 0 ? 0 : kerning(previous, character);
      letterAt = glyphs.size();
      if (!shape.isEmpty()) {
        glyphs.add(new Outline.Placed(shape, pen, 0));
      }
      pen += advance(character);
      previous = character;
    }
    return new Line(glyphs, pen);
  }

  /**
   * Places an accent that has no composed form with its letter, like the tone on Yoruba's ọ́: in
   * the middle, and clear of the letter and its earlier accents.
   */
  private static Outline.Placed accent(Outline shape, List<Outline.Placed> letter) {
    Envelope under = new Line(letter, 0).outline().bounds();
    Envelope own = shape.bounds();
    double lift = own.getMinY() > X_HEIGHT ? Math.max(0, under.getMaxY() - X_HEIGHT) : 0;
    double shift = under.getMinX() + under.getMaxX() - own.getMinX() - own.getMaxX();
    return new Outline.Placed(shape, shift / 2, lift);
  }
}
