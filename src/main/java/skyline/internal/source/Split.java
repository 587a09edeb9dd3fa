package skyline.internal.source;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Part;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Spellings;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.DistinctNames;
import skyline.internal.source.contract.Key;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceKeys;

/** The rules by which several sources' counts become one calendar's parts. */
record Split(@Nullable String asked, boolean needsParts, Reporter reporter) {

  static final int MOST_KEYS_LISTED = 20;

  /** False if it is known beforehand that the source cannot be split as asked. */
  boolean mayBeGivenBy(Source source) {
    return asked == null || Key.named(asked) == Key.SOURCE || source.splitsBy(asked);
  }

  boolean isGivenBy(Activity activity) {
    return asked == null || Key.named(asked) == Key.SOURCE || activity.keys().splitBy(asked);
  }

  /** Says why no source gives the key, and which keys would work. */
  String refusal(List<Source> unread, List<Activity> read) {
    Set<String> keys = new LinkedHashSet<>(List.of(Key.SOURCE.word()));
    keys.addAll(keys(unread, List.of()));
    keys(List.of(), read).forEach(key -> keys.add(Wording.quoted(key)));
    return needs(String.valueOf(asked))
        + "; here `by` can be "
        + Wording.first(keys, MOST_KEYS_LISTED);
  }

  /** The built-in keys that those sources give, and then the keys of those files. */
  static List<String> keys(List<Source> sources, List<Activity> files) {
    return Stream.concat(
            Stream.of(Key.values())
                .filter(key -> key != Key.SOURCE)
                .map(Key::word)
                .filter(key -> sources.stream().anyMatch(source -> source.splitsBy(key))),
            files.stream().flatMap(file -> file.keys().offered().stream()))
        .distinct()
        .toList();
  }

  static String needs(String typed) {
    Key key = Key.named(typed);
    String others = key == null ? "" : key.needs() + ", or ";
    String name = key == null ? Wording.quoted(typed) : key.word();
    return "parts by " + name + " need " + others + "a table with that column";
  }

  /**
   * Adds the sources to {@code sum}, and gives its parts: null if none were asked for and no source
   * has any of its own.
   */
  @Nullable Parts sum(List<Activity> all, DateRange range, Tally sum) {
    String key = asked != null ? asked : SourceKeys.firstBy(all);
    if (key == null && !needsParts) {
      all.forEach(one -> sum.addAll(one.counts()));
      return null;
    }
    boolean bySource = key == null || Key.named(key) == Key.SOURCE;
    String word = requireNonNullElse(key, Key.SOURCE.word());
    // The demo, a saved calendar and a table's column can each hold sources of their own.
    boolean keepsOwnParts =
        !bySource
            || asked == null
            || all.size() == 1
            || all.stream().allMatch(one -> one.keys().areColumns());
    Predicate<Activity> isSplit = one -> keepsOwnParts && one.keys().splitBy(word);
    List<Activity> split = all.stream().filter(isSplit).toList();
    Spellings spellings = new Spellings();
    split.forEach(one -> one.counts().addNamesTo(spellings));
    split.forEach(one -> sum.addAll(one.counts(), spellings::commonest));
    List<Activity> whole = all.stream().filter(isSplit.negate()).toList();
    if (bySource) {
      Map<String, Activity> byName = byName(whole);
      byName.keySet().forEach(name -> sum.declare(name, null));
      byName.forEach((name, one) -> sum.addAllTo(name, one.counts()));
    } else {
      for (Activity one : whole) {
        String origin = Wording.origin(one.owner().origin());
        reporter.warn(origin + " goes whole into \"other\": " + needs(word));
        sum.addAllTo(Part.OTHER, one.counts());
      }
    }
    return Parts.of(requireNonNullElse(SourceKeys.firstBy(split), Key.SOURCE.word()), sum, range);
  }

  /** Each source under a name of its own, with an organisation's members in its place. */
  static Map<String, Activity> byName(List<Activity> all) {
    List<Activity> each = new ArrayList<>();
    all.forEach(one -> each.addAll(requireNonNullElse(one.members(), List.of(one))));
    Map<String, Activity> byName = new LinkedHashMap<>();
    for (String name :
        DistinctNames.of(each, one -> Wording.name(one.name()), one -> one.owner().origin())) {
      byName.put(name, each.get(byName.size()));
    }
    return byName;
  }
}
