package skyline.cli;

import static skyline.internal.job.option.ColorOptions.LIGHTS;
import static skyline.internal.job.option.ColorOptions.MOVE_LIGHT;
import static skyline.internal.job.option.OutputOptions.EACH;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import skyline.internal.job.Job;
import skyline.internal.job.option.Option;
import skyline.internal.job.option.Options;
import skyline.internal.job.value.FileKind;
import skyline.internal.platform.Os;

/** The shell command that writes what the viewer now shows. */
final class ViewCommand {
  /**
   * One picture is asked for, and the view gives its lights only where they are not the theme's.
   */
  private static final List<Option<?>> DROPPED = List.of(EACH, LIGHTS, MOVE_LIGHT);

  private ViewCommand() {}

  /** The view's options go by their names in the Java API, and replace the job's. */
  static String of(Job started, Map<String, String> view, Path file) {
    Job job = started;
    for (Option<?> option : Options.OF_JOB) {
      String shown = view.get(option.apiName());
      if (shown != null) {
        job = job.with(option, shown);
      } else if (DROPPED.contains(option) || !option.shownBy().includes(FileKind.PAGE)) {
        // Like a page, the window shows no card and no animation.
        job = job.with(option, List.of());
      }
    }
    List<String> words = new ArrayList<>(List.of("skyline"));
    words.addAll(job.arguments());
    words.addAll(List.of("-o", file.toString()));
    return String.join(" ", words.stream().map(word -> quoted(word, Os.current())).toList());
  }

  /** cmd.exe keeps single quotes, and PowerShell reads "@" and "," outside any. */
  static String quoted(String word, Os os) {
    if (os == Os.WINDOWS) {
      return word.matches("[\\w+:./\\\\-]+")
          ? word
          : '"' + word.replaceAll("(\\\\+)(?=\"|$)", "$1$1").replace("\"", "\"\"") + '"';
    }
    return word.matches("[\\w@+:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
