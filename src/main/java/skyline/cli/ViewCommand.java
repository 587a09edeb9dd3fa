package skyline.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;
import skyline.internal.platform.Os;

/** The shell command that writes what the viewer now shows. */
final class ViewCommand {
  /** Options that the viewer changes, or that have no bearing on a picture of its view. */
  private static final Set<String> DROPPED =
      Set.of(
          "--output",
          "--each",
          "--view",
          "--art-only",
          "--quiet",
          "--debug",
          "--lights",
          "--move-light",
          "--stats",
          "--card",
          "--motion",
          "--frames",
          "--fps",
          "--filaments");

  private ViewCommand() {}

  /** The view's options go by the library's names, and replace those that were given. */
  static String of(ParseResult given, List<String> operands, Map<String, String> view, Path file) {
    List<String> words = new ArrayList<>(List.of("skyline"));
    for (String word : operands) {
      words.add(word.startsWith("-") && word.length() > 1 ? "./" + word : word);
    }
    List<String> replaced = view.keySet().stream().map(Parser::flag).toList();
    for (OptionSpec option : given.matchedOptionsSet()) {
      String flag = option.longestName();
      if (DROPPED.contains(flag) || replaced.contains(flag)) {
        continue;
      }
      if (option.arity().max() == 0) {
        words.add(flag);
      } else {
        option.originalStringValues().forEach(value -> words.addAll(List.of(flag, value)));
      }
    }
    view.forEach((name, value) -> words.addAll(List.of(Parser.flag(name), value)));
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
