package skyline.internal.output;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static skyline.internal.job.option.PictureOptions.SIZE;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.job.Job;
import skyline.internal.job.value.FileKind;
import skyline.internal.job.value.Size;
import skyline.internal.output.raster.RasterFormat;
import skyline.internal.output.raster.RasterTarget;
import skyline.internal.report.Misuse;
import skyline.internal.theme.Theme;

/** One output that the user asked for, with any {theme} in its name filled in. */
record Target(Format format, Path path, List<Theme> themes, Job job) {
  static final String NAME = "{name}";
  private static final String THEME = "{theme}";
  private static final Size STILL = new Size(1600, 900);
  private static final Size ANIMATION = new Size(800, 450);

  /** What each name asks for, in each theme. */
  static List<Target> of(List<Path> paths, List<Theme> themes, Job job) {
    List<Target> targets = new ArrayList<>();
    for (Path path : paths) {
      Format format = Formats.of(path.toString());
      if (path.toString().contains(THEME)) {
        for (Theme theme : themes) {
          targets.add(new Target(format, path, List.of(theme), job).filling(THEME, theme.name()));
        }
      } else if (themes.size() > 1 && format.kind().showsOneTheme()) {
        throw lacking("several themes need ", THEME, path);
      } else {
        targets.add(new Target(format, path, themes, job));
      }
    }
    return targets;
  }

  static Misuse lacking(String needs, String placeholder, Path path) {
    String example =
        "\"skyline-" + placeholder + "." + Formats.of(path.toString()).extension() + '"';
    return new Misuse(
        needs + placeholder + " in " + Wording.quoted(path.toString()) + ", as in " + example);
  }

  Target filling(String placeholder, String word) {
    return new Target(
        format,
        path.getFileSystem().getPath(path.toString().replace(placeholder, word)),
        themes,
        job);
  }

  private boolean isAnimated() {
    return Formats.kindOf(path) == FileKind.ANIMATION;
  }

  Size size() {
    return requireNonNullElse(job.find(SIZE), isAnimated() ? ANIMATION : STILL);
  }

  /** Null unless it is made of rendered pixels. */
  @Nullable RasterTarget raster() {
    RasterFormat encoding = format.raster();
    return encoding == null
        ? null
        : new RasterTarget(encoding, path.toString(), size(), isAnimated(), job);
  }

  /** Every file that it writes. */
  List<Path> files() {
    if (format.companion() != null) {
      String stem = fileName().substring(0, fileName().lastIndexOf('.'));
      return List.of(path, path.resolveSibling(stem + "." + format.companion()));
    }
    Matcher number = FileNames.FRAME_NUMBER.matcher(fileName());
    if (format.kind() != FileKind.PICTURE || !isAnimated() || !number.find()) {
      return List.of(path);
    }
    int width = Integer.parseInt(requireNonNullElse(number.group(1), "1"));
    List<Path> files = new ArrayList<>();
    for (int frame = 1; frame <= requireNonNull(raster()).frames(); frame++) {
      String digits = Integer.toString(frame);
      files.add(
          path.resolveSibling(
              number.replaceFirst("0".repeat(Math.max(0, width - digits.length())) + digits)));
    }
    return files;
  }

  private String fileName() {
    return String.valueOf(path.getFileName());
  }
}
