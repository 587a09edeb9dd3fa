package skyline.text;

import skyline.mesh.Outline;

/** Logos as outlines, at any size and position. */
public final class Logo {
  private Logo() {}

  /** Skyline's own mark. */
  public static Outline mark() {
    return BuiltInModels.front("mark.obj");
  }
}
