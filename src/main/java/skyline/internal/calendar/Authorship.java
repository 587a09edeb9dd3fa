package skyline.internal.calendar;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Who made a repository's commits.
 *
 * @param projectStart the day of its first commit, where everyone's are counted; else null
 * @param people each day's authors, by their folded names
 * @param isKnown false for any other source than a repository
 */
public record Authorship(
    @Nullable LocalDate projectStart, Map<LocalDate, Set<String>> people, boolean isKnown) {
  public static final Authorship UNKNOWN = new Authorship(null, Map.of(), false);

  public Authorship(@Nullable LocalDate projectStart, Map<LocalDate, Set<String>> people) {
    this(projectStart, people, true);
  }

  /** Known only if it is known of every one. */
  static Authorship sum(List<Authorship> all) {
    Map<LocalDate, Set<String>> people = new HashMap<>();
    LocalDate start = null;
    for (Authorship one : all) {
      if (!one.isKnown) {
        return UNKNOWN;
      }
      one.people.forEach(
          (day, names) -> people.computeIfAbsent(day, first -> new HashSet<>()).addAll(names));
      boolean isEarlier =
          start == null || (one.projectStart != null && start.isAfter(one.projectStart));
      start = isEarlier ? one.projectStart : start;
    }
    return new Authorship(start, people);
  }

  /** How many different people have a commit in those days. */
  public int count(DateRange days) {
    Set<String> all = new HashSet<>();
    days.days().forEach(day -> all.addAll(people.getOrDefault(day, Set.of())));
    return all.size();
  }
}
