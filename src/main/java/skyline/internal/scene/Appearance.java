package skyline.internal.scene;

/** A theme, as the user's options left it. */
public record Appearance(
    String name, Palette palette, SurfaceDetail finish, Lighting lighting, Backdrop backdrop) {
  public Appearance with(Lighting other) {
    return new Appearance(name, palette, finish, other, backdrop);
  }

  public Appearance with(Backdrop other) {
    return new Appearance(name, palette, finish, lighting, other);
  }
}
