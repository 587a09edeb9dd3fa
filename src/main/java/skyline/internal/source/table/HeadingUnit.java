package skyline.internal.source.table;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Unit;

/** What a column counts, as far as its heading tells. */
final class HeadingUnit {
  private static final int LONGEST = 24;
  private static final Pattern BRACKETS =
      Pattern.compile(".*[(\\[](?:in )?([\\p{L}/]{1,12})[)\\]]");

  /** Words that name nothing. */
  private static final Set<String> FILLERS =
      Set.of(
          ("count counts contribution value total amount sum number num no nr of daily n y anzahl"
                  + " commit level decimal")
              .split(" "));

  private HeadingUnit() {}

  /** As in "km" for "Distance (km)", and "pages" for "Number of Pages". */
  static Unit of(String heading) {
    List<String> words = new ArrayList<>(Vocabulary.words(heading));
    if (words.equals(List.of("commit")) || words.equals(List.of("commit", "count"))) {
      return Unit.COMMITS;
    }
    words.removeAll(FILLERS);
    Matcher brackets = BRACKETS.matcher(heading);
    boolean hasBrackets =
        brackets.matches() && !FILLERS.contains(Vocabulary.key(brackets.group(1)));
    // A rate, as in "Pace (min/km)", is in neither of its units.
    Unit measure =
        heading.contains("/") || words.contains("per") ? null : measureIn(words, hasBrackets);
    if (measure != null) {
      return measure;
    }
    String name = hasBrackets ? brackets.group(1) : String.join(" ", words);
    // Other scripts would need a font.
    return name.length() <= LONGEST && name.matches("[\\p{IsLatin}\\p{IsGreek}\\p{IsCyrillic} /]+")
        ? new Unit(name)
        : Unit.CONTRIBUTIONS;
  }

  private static @Nullable Unit measureIn(List<String> words, boolean hasBrackets) {
    // Among other words "min" may be a minimum, and "s" the end of a name.
    boolean mayBeShort =
        hasBrackets || words.size() == 1 || words.contains("time") || words.contains("duration");
    for (String word : words) {
      Unit unit = timeNamed(word, mayBeShort);
      if (unit != null || (word.length() > 1 && new Unit(word).isMeasure())) {
        return requireNonNullElse(unit, new Unit(word));
      }
    }
    return null;
  }

  private static @Nullable Unit timeNamed(String word, boolean mayBeShort) {
    return switch (word) {
      case "hours", "hrs", "stunden", "heures", "horas" -> Unit.HOURS;
      case "minutes", "mins", "minuten", "minutos" -> Unit.MINUTES;
      case "seconds", "secs", "sekunden" -> Unit.SECONDS;
      case "milliseconds", "ms" -> Unit.MILLISECONDS;
      case "h", "hh", "hhmm", "std" -> mayBeShort ? Unit.HOURS : null;
      case "min", "mmss" -> mayBeShort ? Unit.MINUTES : null;
      case "s", "sec" -> mayBeShort ? Unit.SECONDS : null;
      default -> null;
    };
  }
}
