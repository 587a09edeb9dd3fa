package skyline.scene;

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
  public Backdrop withPage(Rgb other, boolean clear) {
    return new Backdrop(other, clear, sky, stars, floor, grid, reflection, shadow, bloom);
  }

  /** Without the effects that reach past the city's outline. */
  public Backdrop hardEdged() {
    return new Backdrop(page, transparent, sky, stars, floor, grid, 0, new Tint(page, 0), 0);
  }

  public boolean isDark() {
    float[] rgb = page.linear();
    return 0.2126 * rgb[0] + 0.7152 * rgb[1] + 0.0722 * rgb[2] < 0.18;
  }
}
