package skyline.scene;

/** A theme, as the user's options left it. */
public record Look(
    String name, Palette palette, Finish finish, Lighting lighting, Backdrop backdrop) {
  public Look with(Lighting other) {
    return new Look(name, palette, finish, other, backdrop);
  }

  public Look with(Backdrop other) {
    return new Look(name, palette, finish, lighting, other);
  }
}
