package skyline.internal.render.shading;

/**
 * What a pass draws into. Later passes read it by its name.
 *
 * @param width in texels, or 0 to be {@code shrink} times smaller than the frame
 */
public record RenderTarget(String name, Storage storage, int width, int height, int shrink) {
  /** What a target holds for each pixel. */
  public enum Storage {
    COLOR,
    COLOR_AND_DEPTH,
    MULTISAMPLED,
    /** Depth alone, as the key light sees it. */
    SHADOW
  }

  static RenderTarget shrunk(String name, Storage storage, int shrink) {
    return new RenderTarget(name, storage, 0, 0, shrink);
  }
}
