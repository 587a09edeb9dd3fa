package skyline.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Tab completion for zsh and fish, from the same options as --help. Picocli makes only bash's. */
final class Completions {

  private Completions() {}

  static String zsh(CommandSpec command) {
    StringBuilder script = new StringBuilder("#compdef skyline\n_arguments -S \\\n");
    for (OptionSpec option : command.options()) {
      String meaning = "[" + option.description()[0].replaceAll("[\\[\\]\\\\]", "\\\\$0") + "]";
      String value =
          option.arity().max() == 0 ? "" : ":" + option.paramLabel() + ":" + zshAction(option);
      for (String name : option.names()) {
        script.append("  ").append(quoted("*" + name + meaning + value)).append(" \\\n");
      }
    }
    return script + "  '1:source:_files' '2:period:(last all)'\n";
  }

  private static String zshAction(OptionSpec option) {
    String words = String.join(" ", choices(option));
    if (words.isEmpty()) {
      return takesFile(option) ? "_files" : " ";
    }
    return takesFile(option) ? "{compadd " + words + " || _files}" : "(" + words + ")";
  }

  static String fish(CommandSpec command) {
    StringBuilder script = new StringBuilder();
    for (OptionSpec option : command.options()) {
      script.append("complete -c skyline");
      for (String name : option.names()) {
        script.append(name.replaceFirst("^--", " -l ").replaceFirst("^-", " -s "));
      }
      if (option.arity().max() > 0) {
        script.append(takesFile(option) ? " -r" : " -x");
      }
      if (!choices(option).isEmpty()) {
        script.append(" -a ").append(quoted(String.join(" ", choices(option))));
      }
      script.append(" -d ").append(quoted(option.description()[0])).append('\n');
    }
    return script.toString();
  }

  private static List<String> choices(OptionSpec option) {
    List<String> words = new ArrayList<>();
    if (option.completionCandidates() != null) {
      option.completionCandidates().forEach(words::add);
    }
    return words;
  }

  private static boolean takesFile(OptionSpec option) {
    return option.paramLabel().endsWith("FILE") || option.paramLabel().equals("SOURCE");
  }

  private static String quoted(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }
}
