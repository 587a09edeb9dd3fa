package skyline.internal.scene;

/**
 * The fine detail on the city's surfaces. Strengths run from 0 to 1.
 *
 * @param grain the second colour in the plinth's texture
 * @param trim the line of light around the plinth's top
 * @param edges how bright the columns' edges are
 * @param windows lit windows; the strength is the share that is lit
 */
public record SurfaceDetail(Texture texture, Tint grain, Tint trim, double edges, Tint windows) {
  /** What the plinth seems to be made of. */
  public enum Texture {
    PLAIN,
    BRUSHED,
    GRANITE,
    MARBLE,
    WOOD
  }
}
