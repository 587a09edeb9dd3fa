package skyline.internal.scene.appearance;

/** An entry in a scene's material table. The name may be a stranger's text. */
public record NamedMaterial(String name, Material material) {
  public Rgb color() {
    return material.color();
  }
}
