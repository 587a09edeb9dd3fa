package skyline.internal.scene.appearance;

/**
 * The fine detail on the city's surfaces. Strengths run from 0 to 1.
 *
 * @param grain the second colour in the plinth's texture
 * @param trim the line of light around the plinth's top
 * @param edges how bright the columns' edges are
 * @param paling how far the highest roofs are from their colour towards white
 * @param windows lit windows; the strength is the share that is lit
 */
public record SurfaceDetail(
    PlinthTexture texture, Tint grain, Tint trim, double edges, double paling, Tint windows) {
  public SurfaceDetail withTrim(Tint other) {
    return new SurfaceDetail(texture, grain, other, edges, paling, windows);
  }

  /** What the plinth seems to be made of. */
  public enum PlinthTexture {
    PLAIN(0),
    BRUSHED(0.5),
    GRANITE(0.14),
    MARBLE(0.07),
    WOOD(0.43);

    private final double meanGrain;

    PlinthTexture(double meanGrain) {
      this.meanGrain = meanGrain;
    }

    /** How much of the grain's colour shows, seen from afar. */
    public double meanGrain() {
      return meanGrain;
    }
  }
}
