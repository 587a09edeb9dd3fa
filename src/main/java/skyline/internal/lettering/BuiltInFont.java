package skyline.internal.lettering;

import skyline.internal.geometry.Outline;

/** One weight of Inter, packed into the jar. Lengths are in units of a capital's height. */
interface BuiltInFont {
  boolean has(int codePoint);

  /** Empty for a space. */
  Outline outline(int codePoint);

  double advance(int codePoint);

  /** What is added to the first's advance when the second follows it. */
  double kerning(int first, int second);
}
