package skyline.internal.output;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Misuse;
import skyline.internal.scene.Appearance;

/** One output that the user asked for, with any {theme} in its name filled in. */
public record Target(Format format, Path path, Appearance appearance) {
  private static final String THEME = "{theme}";
  private static final Pattern FRAME_NUMBER = Pattern.compile("%(?:0?([1-9])d|d(?![A-Za-z]))");

  /** What each name asks for, in each look. */
  public static List<Target> of(List<String> names, List<Appearance> appearances) {
    List<Target> targets = new ArrayList<>();
    for (String name : names) {
      Format format = Format.of(name);
      boolean perTheme = name.contains(THEME);
      if (!perTheme && appearances.size() > 1 && format.showsTheme()) {
        throw new Misuse(
            "several themes need "
                + THEME
                + " in "
                + Wording.quoted(name)
                + ", as in -o 'skyline-"
                + THEME
                + "."
                + format.extension()
                + "'");
      }
      for (Appearance appearance : perTheme ? appearances : appearances.subList(0, 1)) {
        targets.add(
            new Target(format, Path.of(name.replace(THEME, appearance.name())), appearance));
      }
    }
    return targets;
  }

  /** Whether the name numbers an animation's frames, as frame-%03d.png does. */
  boolean isSequence() {
    return format.kind() == Format.Kind.STILL && FRAME_NUMBER.matcher(fileName()).find();
  }

  boolean isAnimated() {
    return isSequence()
        || format.kind() == Format.Kind.ANIMATION
        || format.kind() == Format.Kind.VIDEO;
  }

  /** Every file that it writes. */
  List<Path> files(int frames) {
    if (format == Format.OBJ) {
      // Readers split an OBJ's mtllib line at spaces, and end it at "#".
      String stem = fileName().substring(0, fileName().lastIndexOf('.')).replaceAll("[\\s#]", "_");
      return List.of(path, path.resolveSibling(stem + ".mtl"));
    }
    if (!isSequence()) {
      return List.of(path);
    }
    List<Path> files = new ArrayList<>();
    Matcher number = FRAME_NUMBER.matcher(fileName());
    for (int frame = 1; frame <= frames; frame++) {
      String digits = Integer.toString(frame);
      files.add(
          path.resolveSibling(
              number.replaceFirst(
                  found ->
                      "0"
                              .repeat(
                                  Math.max(
                                      0,
                                      Integer.parseInt(requireNonNullElse(found.group(1), "1"))
                                          - digits.length()))
                          + digits)));
    }
    return files;
  }

  private String fileName() {
    return String.valueOf(path.getFileName());
  }
}
