package skyline.internal.scene.appearance;

/** How everything looks but the columns' colours, which their segments hold. */
public record Appearance(
    String name, Materials materials, SurfaceDetail detail, Lighting lighting, Backdrop backdrop) {
  public Appearance with(Lighting other) {
    return new Appearance(name, materials, detail, other, backdrop);
  }

  public Appearance with(Backdrop other) {
    return new Appearance(name, materials, detail, lighting, other);
  }
}
