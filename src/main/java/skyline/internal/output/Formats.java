package skyline.internal.output;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import skyline.internal.calendar.Wording;
import skyline.internal.layout.Purpose;
import skyline.internal.output.Format.Kind;
import skyline.internal.output.Format.ThemeUse;
import skyline.internal.output.calendar.CalendarCsv;
import skyline.internal.output.calendar.CalendarJson;
import skyline.internal.output.model.Filaments;
import skyline.internal.output.model.Glb;
import skyline.internal.output.model.Stl;
import skyline.internal.output.model.ThreeMf;
import skyline.internal.output.model.WavefrontObj;
import skyline.internal.output.page.HtmlPage;
import skyline.internal.output.raster.RasterFormat;
import skyline.internal.render.svg.Svg;
import skyline.internal.render.svg.Thumbnail;
import skyline.internal.report.Misuse;
import skyline.internal.scene.Scene;

/** Every format, in the order of the help. A new one is its writer and an entry here. */
public final class Formats {
  public static final List<Format> ALL =
      List.of(
          raster(Kind.PICTURE, RasterFormat.PNG, "png"),
          raster(Kind.PICTURE, RasterFormat.JPEG, "jpg", "jpeg"),
          of("svg", Kind.PICTURE, ThemeUse.ONE, draft -> Svg.write(draft.picture(), draft.open(0))),
          raster(Kind.ANIMATION, RasterFormat.GIF, "gif"),
          raster(Kind.ANIMATION, RasterFormat.MP4, "mp4"),
          raster(Kind.ANIMATION, RasterFormat.WEBM, "webm"),
          raster(Kind.ANIMATION, RasterFormat.WEBP, "webp"),
          of("html", Kind.PAGE, ThemeUse.ALL, Formats::page),
          of("stl", Kind.PRINT, ThemeUse.NONE, draft -> Stl.write(draft.solid(), draft.open(0))),
          of("3mf", Kind.PRINT, ThemeUse.ONE, Formats::threeMf),
          of("obj", Kind.MODEL, ThemeUse.ONE, Formats::obj),
          of(
              "glb",
              Kind.MODEL,
              ThemeUse.ONE,
              draft -> Glb.write(draft.scene(Purpose.MODEL), draft.open(0))),
          of(
              "csv",
              Kind.CALENDAR,
              ThemeUse.NONE,
              draft -> CalendarCsv.write(draft.calendar(), draft.open(0))),
          of(
              "json",
              Kind.CALENDAR,
              ThemeUse.NONE,
              draft -> CalendarJson.write(draft.calendar(), draft.open(0))));

  private Formats() {}

  /** The format that a file's name asks for. */
  public static Format of(String fileName) {
    String name = fileName.toLowerCase(Locale.ROOT);

    for (Format format : ALL) {
      for (String extension : format.extensions()) {
        if (name.endsWith("." + extension)) {
          return format;
        }
      }
    }
    throw new Misuse(
        "cannot tell what to write to "
            + Wording.quoted(fileName)
            + "; end its name with one of "
            + list());
  }

  /** As in ".png .jpg .svg". */
  public static String list() {
    return String.join(" ", ALL.stream().map(format -> "." + format.extension()).toList());
  }

  private static Format of(String extension, Kind kind, ThemeUse themes, Format.Writer writer) {
    return new Format(List.of(extension), kind, themes, null, writer);
  }

  private static Format raster(Kind kind, RasterFormat encoding, String... extensions) {
    return new Format(List.of(extensions), kind, ThemeUse.ONE, encoding, Draft::render);
  }

  private static void page(Draft draft) throws IOException {

    HtmlPage.write(
        draft.scenes(), draft.options().pose(), draft.solid(), draft.fileStem(), draft.open(0));
  }

  private static void threeMf(Draft draft) throws IOException {
    Scene scene = draft.scene(Purpose.PRINT);
    int filaments = draft.options().filaments();
    byte[] thumbnail = Thumbnail.png(new Filaments(scene, filaments).printed());
    draft.note(ThreeMf.write(scene, filaments, thumbnail, draft.open(0)));
  }

  private static void obj(Draft draft) throws IOException {
    WavefrontObj.write(draft.scene(Purpose.MODEL), draft.fileName(1), draft.open(0), draft.open(1));
  }
}
