package skyline.text;

import java.nio.file.Path;
import java.util.Locale;
import skyline.mesh.Outline;

/** Logos as outlines, at any size and position. */
public final class Logo {
  private Logo() {}

  /** Skyline's own mark. */
  public static Outline mark() {
    return BuiltInModels.front("mark.obj");
  }

  /** From an OBJ or SVG file. */
  public static Outline read(Path path) {
    Artwork file = new Artwork("logo", path);
    String name = path.toString().toLowerCase(Locale.ROOT);
    if (name.endsWith(".obj")) {
      return ObjLogo.read(file);
    }
    if (name.endsWith(".svg")) {
      return SvgLogo.read(file);
    }
    throw file.unusable("--logo takes a .obj or .svg file, or none");
  }
}
