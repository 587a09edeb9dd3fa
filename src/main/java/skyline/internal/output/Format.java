package skyline.internal.output;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Misuse;

/** The kinds of file that Skyline writes. {@link Writers} has a case for each. */
public enum Format {
  PNG(Kind.STILL, "png"),
  JPEG(Kind.STILL, "jpg", "jpeg"),
  GIF(Kind.ANIMATION, "gif"),
  MP4(Kind.VIDEO, "mp4"),
  WEBM(Kind.VIDEO, "webm"),
  WEBP(Kind.VIDEO, "webp"),
  SVG(Kind.VECTOR, "svg"),
  STL(Kind.PRINT, "stl"),
  THREE_MF(Kind.PRINT, "3mf"),
  OBJ(Kind.MODEL, "obj"),
  GLB(Kind.MODEL, "glb"),
  CSV(Kind.CALENDAR, "csv"),
  JSON(Kind.CALENDAR, "json");

  /** What a format holds, which decides what it takes to write it. */
  public enum Kind {
    STILL,
    ANIMATION,
    VIDEO,
    VECTOR,
    PRINT,
    MODEL,
    CALENDAR
  }

  private final Kind kind;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> extensions;

  Format(Kind kind, String... extensions) {
    this.kind = kind;
    this.extensions = List.of(extensions);
  }

  static Format of(String fileName) {
    String name = fileName.toLowerCase(Locale.ROOT);
    List<String> known = new ArrayList<>();
    for (Format format : values()) {
      for (String extension : format.extensions) {
        if (name.endsWith("." + extension)) {
          return format;
        }
      }
      known.add("." + format.extension());
    }
    throw new Misuse(
        "cannot tell what to write to "
            + Wording.quoted(fileName)
            + "; end its name with one of "
            + String.join(" ", known));
  }

  public Kind kind() {
    return kind;
  }

  public String extension() {
    return extensions.get(0);
  }

  boolean needsOpenGl() {
    return kind == Kind.STILL || kind == Kind.ANIMATION || kind == Kind.VIDEO;
  }

  boolean showsTheme() {
    return kind != Kind.CALENDAR && this != STL;
  }

  boolean canBeTransparent() {
    return this != JPEG && this != MP4;
  }
}
