package skyline.cli;

import skyline.internal.job.option.Option;
import skyline.internal.job.option.SourceOptions;

/** Tab completion for zsh and fish, from the same options as --help. Picocli makes only bash's. */
final class Completions {

  private Completions() {}

  static String zsh() {
    StringBuilder script = new StringBuilder("#compdef skyline\n_arguments -S \\\n");
    for (Option<?> option : Flags.ALL) {
      String meaning = "[" + option.help().replaceAll("[\\[\\]\\\\]", "\\\\$0") + "]";
      String value =
          option.type().isSwitch() ? "" : ":" + option.type().label() + ":" + zshAction(option);
      for (String name : option.flags()) {
        script.append("  ").append(quoted("*" + name + meaning + value)).append(" \\\n");
      }
    }
    return script + "  '1:source:_files' '2:period:" + zshAction(SourceOptions.PERIOD) + "'\n";
  }

  private static String zshAction(Option<?> option) {
    String words = String.join(" ", option.type().choices());
    if (words.isEmpty()) {
      return Flags.takesFile(option) ? "_files" : " ";
    }
    return Flags.takesFile(option) ? "{compadd " + words + " || _files}" : "(" + words + ")";
  }

  static String fish() {
    StringBuilder script = new StringBuilder();
    for (Option<?> option : Flags.ALL) {
      script.append("complete -c skyline");
      for (String name : option.flags()) {
        script.append(name.replaceFirst("^--", " -l ").replaceFirst("^-", " -s "));
      }
      if (!option.type().isSwitch()) {
        script.append(Flags.takesFile(option) ? " -r" : " -x");
      }
      if (!option.type().choices().isEmpty()) {
        script.append(" -a ").append(quoted(String.join(" ", option.type().choices())));
      }
      script.append(" -d ").append(quoted(option.help())).append('\n');
    }
    return script.toString();
  }

  private static String quoted(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }
}
