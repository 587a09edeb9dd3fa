package skyline.cli;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import skyline.internal.output.Size;
import skyline.internal.scene.Pose;
import skyline.internal.theme.ThemeOverrides;

/** The shell command that writes what the viewer now shows. */
final class ViewCommand {
  /** Flags that the viewer changes, or that have no bearing on a picture of its view. */
  private static final Set<Flag> REPLACED =
      EnumSet.of(
          Flag.THEME,
          Flag.LIGHTS,
          Flag.MOVE_LIGHT,
          Flag.STATS,
          Flag.SIZE,
          Flag.YAW,
          Flag.PITCH,
          Flag.ZOOM,
          Flag.PAN,
          Flag.MOTION,
          Flag.FRAMES,
          Flag.FPS);

  private ViewCommand() {}

  static String of(
      Arguments given, String theme, ThemeOverrides style, Pose pose, Size size, Path file) {
    StringBuilder command = new StringBuilder("skyline");
    for (String word : given.positionals()) {
      command
          .append(' ')
          .append(quoted(word.startsWith("-") && word.length() > 1 ? "./" + word : word));
    }
    for (Flag flag : Flag.values()) {
      if (given.has(flag)
          && !REPLACED.contains(flag)
          && flag.group != Flag.Group.OUTPUT
          && flag.group != Flag.Group.GENERAL) {
        for (String value : flag.label.isEmpty() ? List.of("") : given.all(flag)) {
          add(command, flag, value);
        }
      }
    }
    add(command, Flag.THEME, theme);
    if (style.lights() != null) {
      add(command, Flag.LIGHTS, style.lights().name().toLowerCase(Locale.ROOT));
    }
    if (style.movesLight()) {
      add(
          command,
          Flag.MOVE_LIGHT,
          Arguments.plain(style.lightTurnDegrees()) + "," + Arguments.plain(style.lightLift()));
    }
    add(command, Flag.YAW, Arguments.plain(pose.yawDegrees()));
    add(command, Flag.PITCH, Arguments.plain(pose.pitchDegrees()));
    add(
        command,
        Flag.ZOOM,
        Arguments.plain(Math.max(Pose.LEAST_ZOOM, Math.min(Pose.MOST_ZOOM, pose.zoom()))));
    add(command, Flag.PAN, Arguments.plain(pose.panX()) + "," + Arguments.plain(pose.panY()));
    add(command, Flag.SIZE, size.width() + "x" + size.height());
    return command + " -o " + quoted(file.toString());
  }

  private static void add(StringBuilder command, Flag flag, String value) {
    command.append(' ').append(flag).append(flag.label.isEmpty() ? "" : " " + quoted(value));
  }

  private static String quoted(String word) {
    return word.matches("[\\w@+:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
