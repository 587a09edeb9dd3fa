package skyline.internal.source.git;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.eclipse.jgit.lib.ObjectId;
import skyline.internal.calendar.Part;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.source.git.History.Alike;
import skyline.internal.source.git.History.Fingerprint;

/**
 * Counts each change once, however many clones of its repository hold it. The first to show it
 * keeps it. Repositories that have no commit in common hold no copies of each other's.
 */
final class Ledger {

  /** Each clone's link towards the one that stands for all its relatives. */
  private final int[] related;

  private final Map<ObjectId, Integer> firstHolder = new HashMap<>();

  private final Map<Identity, Integer> commitsByPerson = new HashMap<>();
  private final Map<Identity, String> names = new HashMap<>();
  private final Tally copies = new Tally();
  private final Map<History, List<Counted>> counts = new HashMap<>();

  /**
   * A commit that counts.
   *
   * @param parts as in {@link Alike}
   */
  record Counted(LocalDate day, String author, boolean isByBot, List<String> parts) {}

  Ledger(List<Clone> clones) {
    related = new int[clones.size()];
    Arrays.setAll(related, index -> index);
    for (int i = 0; clones.size() > 1 && i < clones.size(); i++) {
      for (ObjectId commit : clones.get(i).history().commits) {
        Integer earlier = firstHolder.putIfAbsent(commit, i);
        if (earlier != null) {
          related[familyOf(i)] = familyOf(earlier);
        }
      }
    }
    Map<Integer, Map<Fingerprint, Integer>> countedByFamily = new HashMap<>();
    for (int i = 0; i < clones.size(); i++) {
      count(clones.get(i), countedByFamily.computeIfAbsent(familyOf(i), f -> new HashMap<>()));
    }
  }

  private int familyOf(int clone) {
    int family = clone;
    while (related[family] != family) {
      family = related[family];
    }
    return family;
  }

  private void count(Clone clone, Map<Fingerprint, Integer> counted) {
    List<Counted> added = new ArrayList<>();
    for (Map.Entry<Fingerprint, Alike> entry : clone.history().wanted.entrySet()) {
      Alike alike = entry.getValue();
      int fresh = Math.max(0, alike.distinct() - counted.getOrDefault(entry.getKey(), 0));
      copies.add(alike.day(), alike.parts().size() - fresh);
      if (fresh > 0) {
        counted.put(entry.getKey(), alike.distinct());
        commitsByPerson.merge(alike.person().proper(), fresh, Integer::sum);
      }
      String author = nameOf(alike.person().proper());
      for (int i = 0; i < fresh; i++) {
        added.add(
            new Counted(
                alike.day(),
                author.isEmpty() ? Part.OTHER : author,
                alike.person().isBot(),
                alike.parts().get(i)));
      }
    }
    counts.put(clone.history(), added);
  }

  private String nameOf(Identity person) {
    return names.computeIfAbsent(person, p -> Wording.name(p.shownName()));
  }

  /** What the clone adds to those before it. */
  List<Counted> countsOf(Clone clone) {
    return requireNonNull(counts.get(clone.history()));
  }

  /** The commits that were left out as copies. */
  Tally copies() {
    return copies;
  }

  /** The last day of which a shallow clone may lack commits that no other clone has. */
  Optional<LocalDate> cutOf(Clone clone) {
    return clone.history().cuts.entrySet().stream()
        .filter(cut -> !firstHolder.containsKey(cut.getKey()))
        .map(Map.Entry::getValue)
        .max(Comparator.naturalOrder());
  }

  /** The name most used by the one person counted: all commits share a name, or an address. */
  Optional<String> soleAuthor() {
    if (!allShare(Identity::name) && !allShare(Identity::email)) {
      return Optional.empty();
    }
    Map<String, Integer> commitsByName = new TreeMap<>();
    commitsByPerson.forEach(
        (person, commits) -> commitsByName.merge(nameOf(person), commits, Integer::sum));
    return commitsByName.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  private boolean allShare(Function<Identity, String> field) {
    return commitsByPerson.keySet().stream().map(Identity::folded).map(field).distinct().count()
        == 1;
  }
}
