package skyline.internal.source;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Part;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Spellings;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.Key;
import skyline.internal.source.contract.Source;

/** The rules by which several sources' counts become one calendar's parts. */
final class Split {

  static final int MOST_KEYS_LISTED = 20;

  private final @Nullable String asked;
  private final boolean needsParts;
  private final Reporter reporter;

  Split(SourceQuery query, Reporter reporter) {
    asked = query.by();
    needsParts = query.needsParts();
    this.reporter = reporter;
  }

  /** False if it is known beforehand that the source cannot be split as asked. */
  boolean mayBeGivenBy(Source source) {
    return asked == null || Key.named(asked) == Key.SOURCE || source.splitsBy(asked);
  }

  boolean isGivenBy(Activity activity) {
    return asked == null || Key.named(asked) == Key.SOURCE || hasParts(activity, asked);
  }

  private static boolean hasParts(Activity activity, String key) {
    return activity.by != null
        && (Spellings.folded(key).equals(Spellings.folded(activity.by)) || isColumn(key, activity));
  }

  /** A column may be given by its number. */
  private static boolean isColumn(String key, Activity activity) {
    return activity.isTable && key.strip().matches("\\d+");
  }

  /** Says why no source gives the key, and which keys would work. */
  String refusal(List<Source> unread, List<Activity> read) {
    Set<String> keys = new LinkedHashSet<>(List.of(Key.SOURCE.word()));
    for (Key key : Key.values()) {
      if (unread.stream().anyMatch(source -> source.splitsBy(key.word()))) {
        keys.add(key.word());
      }
    }
    for (Activity activity : read) {
      activity.keys.forEach(key -> keys.add(Wording.quoted(key)));
    }
    return needs(String.valueOf(asked))
        + "; here `by` can be "
        + String.join(", ", keys.stream().limit(MOST_KEYS_LISTED).toList())
        + (keys.size() > MOST_KEYS_LISTED ? ", ..." : "");
  }

  static String needs(String typed) {
    Key key = Key.named(typed);
    return "parts by "
        + (key == null
            ? Wording.quoted(typed) + " need "
            : key.word() + " need " + key.needs() + ", or ")
        + "a table with that column";
  }

  /**
   * Adds the readings to {@code sum}, and gives its parts: null if none were asked for and no
   * source has any of its own.
   */
  @Nullable Parts sum(List<Reading> readings, DateRange range, Tally sum) {
    String key = asked != null ? asked : ownKey(readings);
    if (key == null && !needsParts) {
      readings.forEach(reading -> sum.addAll(reading.activity().counts));
      return null;
    }
    boolean bySource = key == null || Key.named(key) == Key.SOURCE;
    String word = requireNonNullElse(key, Key.SOURCE.word());
    // The demo, a saved calendar and a table's column can each hold sources of their own.
    boolean keepsOwnParts =
        !bySource
            || asked == null
            || readings.size() == 1
            || readings.stream().allMatch(reading -> reading.activity().isTable);
    List<Reading> split =
        readings.stream().filter(r -> keepsOwnParts && hasParts(r.activity(), word)).toList();
    addParts(split, sum);

    List<Reading> whole = readings.stream().filter(reading -> !split.contains(reading)).toList();
    if (bySource) {
      Reading.byName(whole).forEach((name, activity) -> addWhole(name, activity, sum));
    } else {
      for (Reading reading : whole) {
        reporter.warn(
            Wording.oneLine(reading.origin(), 300) + " goes whole into \"other\": " + needs(word));
        sum.addAllTo(Part.OTHER, reading.activity().counts);
      }
    }
    return Parts.of(requireNonNullElse(ownKey(split), Key.SOURCE.word()), sum, range);
  }

  private static @Nullable String ownKey(List<Reading> readings) {
    return readings.stream()
        .map(reading -> reading.activity().by)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  private static void addWhole(String part, Activity activity, Tally sum) {
    sum.declare(part, null);
    sum.addAllTo(part, activity.counts);
  }

  /** Each name in its commonest spelling, but for those that Skyline itself saved. */
  private static void addParts(List<Reading> readings, Tally sum) {
    Spellings spellings = new Spellings();
    for (Reading reading : readings) {
      reading
          .activity()
          .counts
          .forEachName(
              (name, uses) -> {
                if (reading.activity().isSaved || name.equals(Part.OTHER)) {
                  spellings.fix(name);
                } else {
                  spellings.add(name, uses);
                }
              });
    }
    readings.forEach(reading -> sum.addAll(reading.activity().counts, spellings::commonest));
  }
}
