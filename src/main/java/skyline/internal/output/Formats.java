package skyline.internal.output;

import static skyline.internal.job.option.ModelOptions.FILAMENTS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import skyline.internal.calendar.Wording;
import skyline.internal.job.Choices;
import skyline.internal.job.value.FileKind;
import skyline.internal.layout.Purpose;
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
          raster(FileKind.PICTURE, RasterFormat.PNG, "image/png", "png"),
          raster(FileKind.PICTURE, RasterFormat.JPEG, "image/jpeg", "jpg", "jpeg"),
          of(
              "svg",
              "image/svg+xml",
              FileKind.PICTURE,
              draft -> Svg.write(draft.picture(), draft.dpi(), draft.open(0))),
          raster(FileKind.ANIMATION, RasterFormat.GIF, "image/gif", "gif"),
          raster(FileKind.ANIMATION, RasterFormat.MP4, "video/mp4", "mp4"),
          raster(FileKind.ANIMATION, RasterFormat.WEBM, "video/webm", "webm"),
          raster(FileKind.ANIMATION, RasterFormat.WEBP, "image/webp", "webp"),
          of("html", "text/html; charset=utf-8", FileKind.PAGE, Formats::page),
          of("stl", "model/stl", FileKind.PRINT, draft -> Stl.write(draft.solid(), draft.open(0))),
          of("3mf", "model/3mf", FileKind.COLOR_PRINT, Formats::threeMf),
          of("obj", "model/obj", FileKind.MODEL, Formats::obj),
          of(
              "glb",
              "model/gltf-binary",
              FileKind.MODEL,
              draft -> Glb.write(draft.scene(Purpose.MODEL), draft.open(0))),
          of(
              "csv",
              "text/csv; charset=utf-8",
              FileKind.CALENDAR,
              draft -> CalendarCsv.write(draft.calendar(), draft.open(0))),
          of(
              "json",
              "application/json",
              FileKind.CALENDAR,
              draft -> CalendarJson.write(draft.calendar(), draft.open(0))));

  private Formats() {}

  /** The format that a file's name asks for, if any. */
  public static Optional<Format> find(String fileName) {
    String name = fileName.toLowerCase(Locale.ROOT);
    return ALL.stream()
        .filter(
            format -> format.extensions().stream().anyMatch(ending -> name.endsWith("." + ending)))
        .findFirst();
  }

  public static Format of(String fileName) {
    return find(fileName)
        .orElseThrow(
            () ->
                new Misuse(
                    "cannot tell what to write to "
                        + Wording.quoted(fileName)
                        + "; end its name with one of "
                        + list()));
  }

  /** Pictures whose name numbers them, as frame-%03d.png does, are an animation. */
  public static FileKind kindOf(Path file) {
    Format format = of(file.toString());
    boolean numbered = FileNames.FRAME_NUMBER.matcher(String.valueOf(file.getFileName())).find();
    return numbered && format.raster() != null ? FileKind.ANIMATION : format.kind();
  }

  /** As in ".png .jpg .svg". */
  public static String list() {
    return String.join(" ", ALL.stream().map(format -> "." + format.extension()).toList());
  }

  private static Format of(
      String extension, String mediaType, FileKind kind, Format.Writer writer) {
    return new Format(List.of(extension), mediaType, kind, null, writer);
  }

  private static Format raster(
      FileKind kind, RasterFormat encoding, String mediaType, String... extensions) {
    return new Format(List.of(extensions), mediaType, kind, encoding, Draft::render);
  }

  private static void page(Draft draft) throws IOException {

    HtmlPage.write(
        draft.scenes(),
        Choices.pose(draft.job()),
        draft.solidIfLettered(),
        draft.fileStem(),
        draft.open(0));
  }

  private static void threeMf(Draft draft) throws IOException {
    Scene scene = draft.scene(Purpose.PRINT);
    int filaments = draft.job().get(FILAMENTS);
    byte[] thumbnail = Thumbnail.png(new Filaments(scene, filaments).printed());
    draft.note(ThreeMf.write(scene, filaments, thumbnail, draft.open(0)));
  }

  private static void obj(Draft draft) throws IOException {
    WavefrontObj.write(draft.scene(Purpose.MODEL), draft.fileName(1), draft.open(0), draft.open(1));
  }
}
