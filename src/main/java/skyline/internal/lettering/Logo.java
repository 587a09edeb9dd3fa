package skyline.internal.lettering;

import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import skyline.internal.geometry.Outline;

/** Logos as outlines, at any size and position. */
public final class Logo {
  private static @Nullable Outline mark;

  private Logo() {}

  /** Skyline's own mark. */
  public static synchronized Outline mark() {
    if (mark == null) {
      mark = BuiltInModels.front("mark.obj");
    }
    return mark;
  }

  /** From an OBJ or SVG file. */
  public static Outline read(Path path) {
    LetteringFile file = new LetteringFile("logo", path);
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
