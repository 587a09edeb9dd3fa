package skyline.internal.source;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Part;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.DistinctNames;
import skyline.internal.source.contract.Key;
import skyline.internal.source.contract.Source;

/** The rules by which several sources' counts become one calendar's parts. */
final class Split {
  private static final int LONGEST_NAME = 100;
  private static final int MOST_KEYS_LISTED = 20;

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
    // A table has parts only when asked, and may spell its heading otherwise than the user did.
    return activity.by() != null && (isTable(activity) || key.equalsIgnoreCase(activity.by()));
  }

  private static boolean isTable(Activity activity) {
    return !activity.columns().isEmpty();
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
      activity.columns().forEach(column -> keys.add(Wording.quoted(column)));
      if (activity.by() != null) {
        keys.add(Wording.quoted(activity.by()));
      }
    }
    return needs(String.valueOf(asked))
        + "; here `by` can be "
        + String.join(", ", keys.stream().limit(MOST_KEYS_LISTED).toList())
        + (keys.size() > MOST_KEYS_LISTED ? ", ..." : "");
  }

  private static String needs(String typed) {
    Key key = Key.named(typed);
    return "parts by "
        + (key == null
            ? Wording.quoted(typed) + " need "
            : key.word() + " need " + key.needs() + ", or ")
        + "a table with that column";
  }

  /** Null if no parts were asked for and no source has any of its own. */
  @Nullable Parts partsOf(List<Reading> readings, DateRange range) {
    String key =
        asked != null ? asked : savedKey(readings.stream().map(Reading::activity).toList());
    if (key == null && !needsParts) {
      return null;
    }
    return key == null || Key.named(key) == Key.SOURCE
        ? bySource(readings, range)
        : byKey(readings, key, range);
  }

  private static @Nullable String savedKey(List<Activity> activities) {
    return activities.stream().map(Activity::by).filter(Objects::nonNull).findFirst().orElse(null);
  }

  private Parts byKey(List<Reading> readings, String key, DateRange range) {
    Tally sum = new Tally();
    List<Activity> split = new ArrayList<>();
    for (Reading reading : readings) {
      Activity activity = reading.activity();
      if (hasParts(activity, key)) {
        split.add(activity);
        sum.addAll(activity.countsInRange());
      } else {
        reporter.warn(
            Wording.oneLine(reading.origin(), 300) + " goes whole into \"other\": " + needs(key));
        sum.addAllTo(Part.OTHER, activity.countsInRange());
      }
    }
    return Parts.of(Objects.requireNonNullElse(savedKey(split), key), sum, range);
  }

  private Parts bySource(List<Reading> readings, DateRange range) {
    // The demo, a saved calendar and a table's column can each hold sources of their own.
    boolean keepsOwnParts =
        asked == null
            || readings.size() == 1
            || readings.stream().map(Reading::activity).allMatch(Split::isTable);
    Tally sum = new Tally();
    List<Activity> split = new ArrayList<>();
    List<Reading> whole = new ArrayList<>();
    for (Reading reading : readings) {
      Activity activity = reading.activity();
      if (keepsOwnParts && hasParts(activity, Key.SOURCE.word())) {
        split.add(activity);
        sum.addAll(activity.countsInRange());
      } else if (activity.members() == null) {
        whole.add(reading);
      } else {
        activity.members().forEach(member -> whole.add(new Reading(member, "@" + member.name())));
      }
    }
    List<String> names = DistinctNames.of(whole.stream().map(Split::named).toList());
    for (int i = 0; i < names.size(); i++) {
      sum.declare(names.get(i), null);
      sum.addAllTo(names.get(i), whole.get(i).activity().countsInRange());
    }
    return Parts.of(Objects.requireNonNullElse(savedKey(split), Key.SOURCE.word()), sum, range);
  }

  private static DistinctNames.Named named(Reading reading) {
    return new DistinctNames.Named(
        Wording.oneLine(reading.activity().name(), LONGEST_NAME), reading.origin());
  }
}
