package skyline.internal.source.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import skyline.internal.calendar.Unit;

/** What a column counts, as far as its heading tells. */
final class HeadingUnit {
  private static final int LONGEST = 24;

  /** Words that name nothing, at either end of a heading. */
  private static final Set<String> FILLERS =
      Set.of(
          ("count counts contribution value total amount sum number num no nr of daily n y anzahl"
                  + " level")
              .split(" "));

  private HeadingUnit() {}

  /** As in "km" for "Distance (km)", and "pages" for "Number of Pages". */
  static Unit of(String written) {
    String heading = withPlurals(written);
    String[] outsideAndIn = heading.split("[(\\[]", 2);
    List<String> words =
        new ArrayList<>(
            Vocabulary.words(outsideAndIn[0]).stream().dropWhile(FILLERS::contains).toList());
    while (!words.isEmpty() && FILLERS.contains(words.get(words.size() - 1))) {
      words.remove(words.size() - 1);
    }
    // Among other words "min" may be a minimum, and "h" the end of "kWh".
    List<String> alone = new ArrayList<>();
    for (String part : outsideAndIn) {
      alone.add(0, Vocabulary.key(part));
    }
    if (words.contains("time") || words.contains("duration")) {
      alone.addAll(words);
    }
    // A rate, as in "Pace (min/km)", is in neither of its units. Nor are kilowatt hours a time.
    boolean isCompound = heading.matches("(?is).*(/|\\bper\\b|watt).*");
    Optional<Unit> measure =
        Stream.concat(
                alone.stream().map(HeadingUnit::spelledOut),
                Vocabulary.words(heading).stream().filter(word -> word.length() > 1))
            .map(HeadingUnit::named)
            .filter(unit -> unit.isMeasure() && !isCompound)
            .findFirst();
    String name = String.join(" ", words);
    // Other scripts would need a font.
    boolean canBeShown =
        name.length() <= LONGEST && name.matches("[\\p{IsLatin}\\p{IsGreek}\\p{IsCyrillic} ]+");
    return measure.orElse(canBeShown ? named(name) : Unit.CONTRIBUTIONS);
  }

  /** "Page(s)" and "Hour(s)" are plurals, but "Time spent(s)" and "Sleep (s)" are seconds. */
  private static String withPlurals(String heading) {
    String plural = heading.replaceAll("(?i)(?<=\\p{L})\\(s\\)", "s");
    boolean namesTime =
        Vocabulary.DURATION.hasWordOf(heading) || heading.matches("(?is).*(time|zeit)\\(s\\).*");
    boolean namesUnit = Vocabulary.words(plural).stream().anyMatch(word -> named(word).isMeasure());
    return namesTime && !namesUnit ? heading : plural;
  }

  private static String spelledOut(String word) {
    return switch (word) {
      case "h", "hmm", "hhmm", "std" -> "hours";
      case "min", "mss", "mmss" -> "minutes";
      case "s", "sec" -> "seconds";
      default -> word;
    };
  }

  private static Unit named(String word) {
    return switch (word) {
      case "hrs", "stunden", "heures", "horas" -> Unit.HOURS;
      case "mins", "minuten", "minutos" -> Unit.MINUTES;
      case "secs", "sekunden" -> Unit.SECONDS;
      case "ms" -> Unit.MILLISECONDS;
      case "commit" -> Unit.COMMITS;
      default -> new Unit(word);
    };
  }
}
