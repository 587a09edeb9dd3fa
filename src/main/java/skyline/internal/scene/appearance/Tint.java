package skyline.internal.scene.appearance;

/** A colour laid over what is behind it, with a strength from 0 to 1. */
public record Tint(Rgb color, double strength) {
  public Tint times(double factor) {
    return new Tint(color, strength * factor);
  }

  public Tint withColor(Rgb other) {
    return new Tint(other, strength);
  }
}
