package skyline.cli;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Wording;
import skyline.internal.job.value.FileKind;
import skyline.internal.output.Format;
import skyline.internal.output.Formats;
import skyline.internal.report.Misuse;

/** Shows the way when a command plainly means something that it does not say. */
final class Advice {
  private Advice() {}

  /** Leaves out any value after "=", which may be a token. */
  static String forUnknown(String typed, List<String> near) {
    String option = typed.replaceFirst("(?s)=.*", "");
    String name = option.replaceFirst("^-+", "").toLowerCase(Locale.ROOT);
    String way =
        switch (name) {
          case "format", "type", "out", "file", "export", "save" ->
              "name a file with -o, as in -o city.png: its extension chooses the format";
          case "title", "name", "text" -> "--label sets the name on the plinth";
          case "subtitle" -> "--caption sets the period on the plinth";
          case "token" -> "put a token in the variable GH_TOKEN, though most runs need none";
          case "from", "to", "since", "until", "start", "end", "period", "month" ->
              "give a period after the source, as in 2024-02 or 2024-03-01..2024-09-30";
          case "username", "login", "repo", "input", "source" ->
              "give the source first, as in skyline octocat or skyline ./clone";
          case "org", "team" -> "give org:NAME or org:NAME/TEAM as the source";
          case "dark", "light" -> "use --theme " + name;
          case "transparent" -> "use --background transparent";
          case "resolution" -> "use --size, as in --size 1920x1080";
          case "web" -> "-o city.html writes a page for any browser";
          default ->
              near.isEmpty()
                  ? "see skyline --help"
                  : "did you mean " + String.join(" or ", near) + "?";
        };
    return "there is no option "
        + Wording.quoted(option)
        + "; "
        + (Formats.find("." + name).isPresent() && !name.contains(".")
            ? "use -o city." + name
            : way);
  }

  /** Refuses words that cannot be a SOURCE and a PERIOD. */
  static void checkOperands(List<String> words, boolean sourceGiven) {
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      boolean isSource = i == 0 && !sourceGiven;
      Optional<FileKind> file = Formats.find(word).map(Format::kind);
      if (!isSource && file.isPresent()) {
        throw new Misuse(
            Wording.quoted(word)
                + " is not a period; use -o for a file to write"
                + (file.get() == FileKind.CALENDAR ? ", --add for another source" : ""));
      }
      if (i == 2) {
        throw new Misuse(
            "only a SOURCE and a PERIOD stand alone, so "
                + Wording.quoted(word)
                + " is one too many; use -o for a file to write, --add for another source");
      }
      if (i == 1 && !Period.looksLikePeriod(word) && !word.matches("[\\d./-]*\\d.*")) {
        throw new Misuse(
            Period.looksLikePeriod(words.get(0))
                ? "give the SOURCE first, and the PERIOD after it"
                : Wording.quoted(word)
                    + " is not a period such as 2024, last or all; use --add for another source, and --compare to set them side by side");
      }
    }
  }
}
