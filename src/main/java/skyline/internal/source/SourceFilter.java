package skyline.internal.source;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.source.Inputs.Input;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.Filter;
import skyline.internal.source.contract.Key;

/** Holds every source to the filter, and applies its conditions on the key "source". */
final class SourceFilter {
  private static final String SOURCE = Key.SOURCE.word();

  private SourceFilter() {}

  /** Refuses a key that the source is known not to have, before anything is fetched. */
  static void check(Input input, Filter filter) {
    for (String key : filter.keys()) {
      if (!key.equals(SOURCE) && !input.source().splitsBy(key)) {
        throw new Misuse(lacks(input.origin(), key, List.of()));
      }
    }
  }

  /** The sources that count. An organisation keeps the members that do. */
  static List<Activity> of(List<Activity> all, Filter filter) {
    for (Activity activity : all) {
      for (String key : filter.keys()) {
        if (!key.equals(SOURCE) && !activity.keys().obey(key)) {
          throw new Failure(lacks(activity.owner().origin(), key, activity.keys().offered()));
        }
      }
    }
    List<Activity> kept = filter.keys().contains(SOURCE) ? named(all, filter.on(SOURCE)) : all;
    filter.requireEachValue();
    return kept;
  }

  private static List<Activity> named(List<Activity> all, Predicate<String> isWanted) {
    Map<String, Activity> unwanted =
        Split.byName(all.stream().filter(one -> !one.keys().obey(SOURCE)).toList());
    unwanted.keySet().removeIf(isWanted);
    Predicate<Activity> isKept = one -> !unwanted.containsValue(one);
    return all.stream().filter(isKept).map(one -> keepingMembers(one, isKept)).toList();
  }

  private static Activity keepingMembers(Activity group, Predicate<Activity> isKept) {
    if (group.members() == null) {
      return group;
    }
    Activity kept = group.ofMembers(group.members().stream().filter(isKept).toList());
    kept.counts().over(group.range());
    return kept;
  }

  private static String lacks(String origin, String key, List<String> keys) {
    return (Wording.origin(origin) + " has no " + Wording.quoted(key) + " for `where`")
        + (keys.isEmpty()
            ? ": " + Split.needs(key)
            : "; its keys are " + Wording.listed(keys, Split.MOST_KEYS_LISTED));
  }
}
