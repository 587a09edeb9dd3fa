package skyline.internal.source;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.Filter;
import skyline.internal.source.contract.Key;

/** Holds every source to the filter, and applies its conditions on the key "source". */
final class Selection {
  private static final String SOURCE = Key.SOURCE.word();

  private Selection() {}

  /** Refuses a key that the source is known not to have, before anything is fetched. */
  static void check(Input input, Filter filter) {
    for (String key : filter.keys()) {
      if (!key.equals(SOURCE) && !input.source().splitsBy(key)) {
        throw new Misuse(lacks(input.origin(), key, List.of()));
      }
    }
  }

  /** The readings that count. An organisation keeps the members that do. */
  static List<Reading> of(List<Reading> readings, Filter filter) {
    for (Reading reading : readings) {
      for (String key : filter.keys()) {
        if (!key.equals(SOURCE) && !reading.activity().filteredBy.contains(key)) {
          throw new Failure(lacks(reading.origin(), key, reading.activity().keys));
        }
      }
    }
    List<Reading> kept = new ArrayList<>(readings);
    if (filter.keys().contains(SOURCE)) {
      List<Reading> whole = new ArrayList<>(readings);
      whole.removeIf(reading -> reading.activity().filteredBy.contains(SOURCE));
      Set<Activity> unwanted = new HashSet<>();
      Reading.byName(whole)
          .forEach(
              (name, activity) -> {
                if (!filter.on(SOURCE).test(name)) {
                  unwanted.add(activity);
                }
              });
      kept.removeIf(reading -> unwanted.contains(reading.activity()));
      kept.forEach(reading -> dropMembers(reading.activity(), unwanted));
    }
    filter.requireEachValue();
    return kept;
  }

  private static void dropMembers(Activity group, Set<Activity> unwanted) {
    if (group.members != null) {
      group.members = group.members.stream().filter(one -> !unwanted.contains(one)).toList();
      group.counts.keep(part -> false);
      group.members.forEach(member -> group.counts.addAll(member.counts));
    }
  }

  private static String lacks(String origin, String key, List<String> keys) {
    return (Wording.inSentence(origin, 300) + " has no " + Wording.quoted(key) + " for `where`")
        + (keys.isEmpty()
            ? ": " + Split.needs(key)
            : "; its keys are " + Wording.listed(keys, Split.MOST_KEYS_LISTED));
  }
}
