package skyline.text;

/** A source of letter shapes, in units of a capital's height. */
interface Glyphs {
  boolean has(int codePoint);

  /** One character that the source has, as wide as its advance. */
  Line glyph(int codePoint);

  /** What to add to the first character's advance when the second follows it. */
  double kerning(int first, int second);
}
