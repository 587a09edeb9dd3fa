package skyline.internal.scene.appearance;

/**
 * Everything around the city. Strengths run from 0 to 1.
 *
 * @param page the colour that the picture fades to at its border
 * @param transparent leaves out all but the city and its shadow
 * @param sky a haze behind the city
 * @param floor the floor's colour near the city
 */
public record Backdrop(
    Rgb page,
    boolean transparent,
    Tint sky,
    double stars,
    Tint floor,
    Tint grid,
    double reflection,
    Tint shadow,
    double bloom) {
  /** On another page. Haze made for a page of a very different lightness would be a smudge. */
  public Backdrop withPage(Rgb other, boolean clear) {
    double kept = Math.max(0.08, 1 - 1.6 * Math.abs(other.lightness() - page.lightness()));
    double mirror = reflection * (0.5 + kept / 2);
    Tint shade = shadow.times(0.6 + 0.4 * kept);
    return new Backdrop(
        other, clear, sky.times(kept), stars, floor.times(kept), grid, mirror, shade, bloom);
  }

  public Backdrop withTints(Tint sky, Tint floor, Tint grid) {
    return new Backdrop(page, transparent, sky, stars, floor, grid, reflection, shadow, bloom);
  }

  /** Without the effects that reach past the city's outline. */
  public Backdrop hardEdged() {
    return new Backdrop(page, transparent, sky, stars, floor, grid, 0, new Tint(page, 0), 0);
  }

  /** Lighter when transparent, since the page that it will fall on is unknown. */
  public double shadowStrength() {
    return shadow.strength() * (transparent ? 0.6 : 1);
  }

  public boolean isDark() {
    return page.isDark();
  }
}
