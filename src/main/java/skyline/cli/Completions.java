package skyline.cli;

import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import skyline.internal.theme.Themes;

/** Tab completion for bash, zsh and fish, made from the same flags as --help. */
final class Completions {
  private static final String BASH =
      """
      _skyline() {
        local word=${COMP_WORDS[COMP_CWORD]} words='' files=''
        case ${COMP_WORDS[COMP_CWORD - 1]} in
      %s    *) if [[ $word == -* ]]; then words='%s'; else files=yes; fi ;;
        esac
        COMPREPLY=($(compgen -W "$words" -- "$word"))
        # An empty reply falls back on file names.
        if [ -z "$files" ]; then compopt +o default 2>/dev/null; fi
        return 0
      }
      complete -o default -F _skyline skyline
      """;

  private Completions() {}

  static String bash() {
    StringBuilder cases = new StringBuilder();
    List<String> names = new ArrayList<>();
    for (Flag flag : Flag.values()) {
      names.add(flag.names);
      if (!flag.label.isEmpty()) {
        cases.append(
            "    %s) words='%s' files=%s ;;\n"
                .formatted(
                    flag.names.replace(" ", " | "),
                    String.join(" ", choices(flag)),
                    takesFile(flag) ? "yes" : "''"));
      }
    }
    return BASH.formatted(cases, String.join(" ", names));
  }

  static String zsh() {
    StringBuilder script = new StringBuilder("#compdef skyline\n_arguments -S \\\n");
    for (Flag flag : Flag.values()) {
      String meaning = "[" + flag.description.replaceAll("[\\[\\]\\\\]", "\\\\$0") + "]";
      String value = flag.label.isEmpty() ? "" : ":" + flag.label + ":" + zshAction(flag);
      for (String name : flag.names.split(" ", -1)) {
        script.append("  ").append(quoted("*" + name + meaning + value)).append(" \\\n");
      }
    }
    return script + "  '1:source:_files' '2:period:(last all)'\n";
  }

  private static String zshAction(Flag flag) {
    String words = String.join(" ", choices(flag));
    if (words.isEmpty()) {
      return takesFile(flag) ? "_files" : " ";
    }
    return takesFile(flag) ? "{compadd " + words + " || _files}" : "(" + words + ")";
  }

  static String fish() {
    StringBuilder script = new StringBuilder();
    for (Flag flag : Flag.values()) {
      script.append("complete -c skyline");
      for (String name : flag.names.split(" ", -1)) {
        script.append(name.replaceFirst("^--", " -l ").replaceFirst("^-", " -s "));
      }
      if (!flag.label.isEmpty()) {
        script.append(takesFile(flag) ? " -r" : " -x");
      }
      if (!choices(flag).isEmpty()) {
        script.append(" -a ").append(quoted(String.join(" ", choices(flag))));
      }
      script.append(" -d ").append(quoted(flag.description)).append('\n');
    }
    return script.toString();
  }

  /** The words that a flag accepts. A KIND's description is the list of them. */
  static List<String> choices(Flag flag) {
    return switch (flag.label) {
      case "KIND" -> List.of(flag.description.split(", | or ", -1));
      case "NAME", "NAME|FILE" -> Themes.NAMES;
      case "PERIOD" -> List.of("last", "all");
      case "DAY" ->
          Arrays.stream(DayOfWeek.values())
              .map(day -> day.name().toLowerCase(Locale.ROOT))
              .toList();
      default -> flag == Flag.BACKGROUND ? List.of("transparent") : List.of();
    };
  }

  private static boolean takesFile(Flag flag) {
    return flag.label.endsWith("FILE") || flag.label.equals("SOURCE");
  }

  private static String quoted(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }
}
