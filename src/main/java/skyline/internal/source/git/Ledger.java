package skyline.internal.source.git;

import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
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
    clone
        .changes()
        .forEach(
            (change, credit) -> {
              int before = counted.getOrDefault(change, 0);
              int fresh = Math.max(0, credit.distinct() - before);
              copies.add(credit.day(), credit.commits() - fresh);
              if (fresh > 0) {
                counted.put(change, before + fresh);
                commitsByPerson.merge(credit.person(), fresh, Integer::sum);
                add(added, credit.day(), byAuthor ? nameOf(credit.person()) : "", fresh);
              }
            });
    all.addAll(added);
    return added;
  }

  private static void add(Tally tally, LocalDate day, String part, int count) {
    if (part.isEmpty()) {
      tally.add(day, count);
    } else {
      tally.add(day, part, count);
    }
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
    Map<String, Integer> commitsByName = new TreeMap<>();
    commitsByPerson.forEach(
        (person, commits) -> commitsByName.merge(nameOf(person), commits, Integer::sum));
    boolean isOnePerson =
        commitsByPerson.keySet().stream()
                    .map(person -> person.inLowerCase().name())
                    .distinct()
                    .count()
                == 1
            || commitsByPerson.keySet().stream()
                    .map(person -> person.inLowerCase().email())
                    .distinct()
                    .count()
                == 1;
    return isOnePerson
        ? Optional.of(
            Collections.max(commitsByName.keySet(), Comparator.comparing(commitsByName::get)))
        : Optional.empty();
  }
}
