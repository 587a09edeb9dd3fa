package skyline.internal.picture.graphic;

import skyline.internal.scene.appearance.Rgb;

/**
 * A colour to write in. On a clear background the page is the reader's, so a format that can follow
 * the reader's colour scheme takes {@code onLight} or {@code onDark}. Elsewhere all three are one.
 *
 * @param page what {@code color} is meant to be read on
 */
public record Ink(Rgb color, Rgb onLight, Rgb onDark, Rgb page) {
  /** The same on any page. */
  public static Ink of(Rgb color) {
    return new Ink(color, color, color, color);
  }

  public boolean followsScheme() {
    return onLight.packed() != onDark.packed();
  }
}
