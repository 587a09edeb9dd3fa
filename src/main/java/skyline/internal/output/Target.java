package skyline.internal.output;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.output.raster.RasterFormat;
import skyline.internal.output.raster.RasterTarget;
import skyline.internal.report.Misuse;
import skyline.internal.theme.Theme;

/** One output that the user asked for, with any {theme} in its name filled in. */
record Target(Format format, Path path, List<Theme> themes) {
  static final String NAME = "{name}";
  private static final String THEME = "{theme}";
  private static final Size STILL = new Size(1600, 900);
  private static final Size ANIMATION = new Size(800, 450);

  /** What each name asks for, in each theme. */
  static List<Target> of(List<Path> paths, List<Theme> themes) {
    List<Target> targets = new ArrayList<>();
    for (Path path : paths) {
      Format format = Formats.of(path.toString());
      if (path.toString().contains(THEME)) {
        for (Theme theme : themes) {
          targets.add(new Target(format, path, List.of(theme)).filling(THEME, theme.name()));
        }
      } else if (themes.size() > 1 && format.showsOneTheme()) {
        throw new Misuse(
            "several themes need "
                + THEME
                + " in "
                + Wording.quoted(path.toString())
                + ", as in \"skyline-"
                + THEME
                + "."
                + format.extension()
                + '"');
      } else {
        targets.add(new Target(format, path, themes));
      }
    }
    return targets;
  }

  Target filling(String placeholder, String word) {
    return new Target(
        format, path.getFileSystem().getPath(path.toString().replace(placeholder, word)), themes);
  }

  /** Whether the name numbers an animation's frames, as frame-%03d.png does. */
  boolean isSequence() {
    return format.kind() == Format.Kind.PICTURE
        && format.raster() != null
        && FileNames.FRAME_NUMBER.matcher(fileName()).find();
  }

  boolean isAnimated() {
    return isSequence() || format.kind() == Format.Kind.ANIMATION;
  }

  Size size(OutputOptions options) {
    return requireNonNullElse(options.size(), isAnimated() ? ANIMATION : STILL);
  }

  /** Null unless it is made of rendered pixels. */
  @Nullable RasterTarget raster(OutputOptions options) {
    RasterFormat encoding = format.raster();
    Size size = size(options);
    return encoding == null
        ? null
        : new RasterTarget(
            encoding,
            path.toString(),
            size.width(),
            size.height(),
            isAnimated() ? options.animation() : null);
  }

  /** Every file that it writes. */
  List<Path> files(OutputOptions options) {
    if (format.extension().equals("obj")) {
      String stem = fileName().substring(0, fileName().lastIndexOf('.'));
      return List.of(path, path.resolveSibling(stem + ".mtl"));
    }
    Matcher number = FileNames.FRAME_NUMBER.matcher(fileName());
    if (!isSequence() || !number.find()) {
      return List.of(path);
    }
    int width = Integer.parseInt(requireNonNullElse(number.group(1), "1"));
    List<Path> files = new ArrayList<>();
    for (int frame = 1; frame <= options.animation().frames(); frame++) {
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
