package skyline.cli;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import picocli.CommandLine;
import skyline.Listener;
import skyline.Skyline;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Wording;
import skyline.internal.output.FileNames;
import skyline.internal.report.Misuse;

/** Shows the way when a command plainly means something that it does not say. */
final class Advice {
  /** No printed column is this tall, so it was meant in pixels. */
  private static final double HEIGHT_IN_PIXELS = 200;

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
        + (Skyline.formats().containsKey(name) ? "use -o city." + name : way);
  }

  /** Refuses words that cannot be a SOURCE and a PERIOD. */
  static void checkOperands(List<String> words, boolean sourceGiven) {
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      boolean isSource = i == 0 && !sourceGiven;
      if (!isSource && !kindOf(word).isEmpty()) {
        throw new Misuse(
            Wording.quoted(word)
                + " is not a period; use -o for a file to write"
                + (kindOf(word).equals("calendar") ? ", --add for another source" : ""));
      }
      if (i == 2) {
        throw new Misuse(
            "only a SOURCE and a PERIOD stand alone, so "
                + Wording.quoted(word)
                + " is one too many; use -o for a file to write, --add for another source");
      }
      if (i == 1 && !Period.isSpelledAsPeriod(word) && !word.matches("[\\d./-]*\\d.*")) {
        throw new Misuse(
            Period.looksLikePeriod(words.get(0))
                ? "give the SOURCE first, and the PERIOD after it"
                : Wording.quoted(word)
                    + " is not a period such as 2024, last or all; use --add for another source, and --compare to set them side by side");
      }
    }
  }

  /** Warns of options that none of the files can show. The viewer shows most. */
  static void warnOfIdleOptions(
      CommandLine.ParseResult given, List<Path> files, boolean viewed, Listener listener) {
    Set<String> kinds = new HashSet<>(viewed ? Set.of("picture", "model") : Set.of());
    for (Path file : files) {
      kinds.add(isAnimation(file) ? "animation" : kindOf(file.toString()));
    }
    boolean moves = kinds.contains("animation");
    boolean shows = moves || kinds.contains("picture") || kinds.contains("page");
    boolean prints = kinds.contains("model") || kinds.contains("page");
    BiConsumer<String, String> warn =
        (options, why) ->
            Stream.of(options.split(" "))
                .filter(given::hasMatchedOption)
                .findFirst()
                .ifPresent(option -> listener.warning(option + " " + why));
    if (!moves) {
      warn.accept(
          "--motion --frames --fps", "changes only an animation; add one, as in -o city.gif");
    }
    if (!shows) {
      warn.accept(
          "--card --stats --yaw --pitch --zoom",
          "changes only a picture; add one, as in -o city.png");
      warn.accept("--size", "is a picture's pixels; --width sets a model's length");
    } else if (!prints) {
      warn.accept(
          given.matchedOptionValue("--height", 0.0) >= HEIGHT_IN_PIXELS
              ? "--width --height"
              : "--width",
          "is the model's, in millimetres; --size sets a picture's pixels, as in --size 800x400");
    }
    if (files.stream().noneMatch(file -> extension(file.toString()).equals("3mf"))) {
      warn.accept("--filaments", "changes only a 3MF; add one, as in -o city.3mf");
    }
    warnOfIdlePlaceholders(given, listener);
    if (files.isEmpty()) {
      warn.accept("--each", "changes only files; add some, as in -o \"{name}.png\"");
    } else if (given.hasMatchedOption("--each")) {
      warn.accept(
          "--compare", "has nothing to compare with --each, whose files hold one part each");
    }
  }

  private static void warnOfIdlePlaceholders(CommandLine.ParseResult given, Listener listener) {
    for (String option : List.of("--label", "--caption", "--back")) {
      if (!given.hasMatchedOption("--each")
          && given.matchedOptionValue(option, "").contains("{name}")) {
        listener.warning(option + " keeps {name} as it is; --each fills it in, once for each part");
      }
    }
  }

  static boolean isAnimation(Path file) {
    String name = String.valueOf(file.getFileName());
    return kindOf(name).equals("animation")
        || (FileNames.FRAME_NUMBER.matcher(name).find() && extension(name).matches("png|jpe?g"));
  }

  private static String kindOf(String fileName) {
    return Skyline.formats().getOrDefault(extension(fileName), "");
  }

  private static String extension(String fileName) {
    int dot = fileName.lastIndexOf('.');
    return dot < 0 ? "" : fileName.substring(dot + 1).toLowerCase(Locale.ROOT);
  }
}
