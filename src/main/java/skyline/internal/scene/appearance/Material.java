package skyline.internal.scene.appearance;

/**
 * How a surface answers light, after Phong.
 *
 * @param specular the highlight's strength, from 0 to 1
 * @param shininess the highlight's exponent
 * @param metal 0 for paint or plastic, 1 for a mirror tinted by the colour
 * @param glow light of its own, as a share of its colour
 */
public record Material(Rgb color, double specular, double shininess, double metal, double glow) {
  public Material withColor(Rgb other) {
    return new Material(other, specular, shininess, metal, glow);
  }
}
