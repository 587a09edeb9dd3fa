package skyline.internal.logo;

import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import skyline.internal.geometry.Outline;
import skyline.internal.lettering.BuiltInModels;
import skyline.internal.lettering.InputFile;
import skyline.internal.report.Reporter;

/** Logos as outlines, at any size and position. Any thread may read one. */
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

  /** From an OBJ or SVG file. Warns where the outline may not be what its author drew. */
  public static Outline read(Path path, Reporter reporter) {
    InputFile file = new InputFile("logo", path);
    String name = path.toString().toLowerCase(Locale.ROOT);
    if (name.endsWith(".obj")) {
      return ObjLogo.read(file, reporter);
    }
    if (name.endsWith(".svg")) {
      return SvgLogo.read(file, reporter);
    }
    throw file.unusable("`logo` takes a .obj or .svg file, or none");
  }
}
