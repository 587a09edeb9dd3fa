package skyline.internal.lettering;

/** A source of letter shapes, in units of a capital's height. */
interface Glyphs {
  boolean has(int codePoint);

  /** Sets text whose every character the source has. */
  Line set(String text);
}
