package skyline.internal.image;

/**
 * What an encoder must know of an animation before its first frame.
 *
 * @param pageRgb the colour at the picture's border, as 0xRRGGBB
 */
public record Clip(
    int width, int height, int frames, double fps, boolean transparent, int pageRgb) {

  /** The same loop at the same speed. */
  public Clip inFrames(int count) {
    return new Clip(width, height, count, fps * count / frames, transparent, pageRgb);
  }
}
