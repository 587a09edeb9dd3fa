package skyline.internal.source.git;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;

/** Counts each change once, however many repositories hold it. The first to show it keeps it. */
final class Ledger {
  private static final int LONGEST_NAME = 100;

  private final Map<Change, Integer> counted = new HashMap<>();
  private final Map<Identity, Integer> commitsByPerson = new HashMap<>();
  private final Tally all = new Tally();
  private final Tally copies = new Tally();

  /** Gives the commits that are new, each placed in its author's part if {@code byAuthor}. */
  Tally add(Clone clone, boolean byAuthor) {
    Tally added = new Tally();
    for (Map.Entry<Change, Credit> entry : clone.changes().entrySet()) {
      Credit credit = entry.getValue();
      int fresh = Math.max(0, credit.distinct() - counted.getOrDefault(entry.getKey(), 0));
      copies.add(credit.day(), credit.commits() - fresh);
      if (fresh == 0) {
        continue;
      }
      counted.put(entry.getKey(), credit.distinct());
      commitsByPerson.merge(credit.person(), fresh, Integer::sum);
      String author = byAuthor ? nameOf(credit.person()) : "";
      if (author.isEmpty()) {
        added.add(credit.day(), fresh);
      } else {
        added.add(credit.day(), author, fresh);
      }
    }
    all.addAll(added);
    return added;
  }

  private static String nameOf(Identity person) {
    return Wording.oneLine(person.shownName(), LONGEST_NAME);
  }

  Tally all() {
    return all;
  }

  /** The commits that were left out as copies. */
  Tally copies() {
    return copies;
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
    return commitsByPerson.keySet().stream()
            .map(Identity::inLowerCase)
            .map(field)
            .distinct()
            .count()
        == 1;
  }
}
