package skyline.internal.source.contract;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Spellings;

/**
 * How a source's counts are split and filtered.
 *
 * @param by what tells their parts apart, if they have any
 * @param filteredBy the filter's keys that they already obey
 * @param offered the keys that a file could be split by
 * @param areColumns whether the keys are a table's columns, which also go by their numbers
 */
public record SourceKeys(
    @Nullable String by, Collection<String> filteredBy, List<String> offered, boolean areColumns) {
  public static final SourceKeys NONE = of(null, List.of());

  /** For a source that has only built-in keys. */
  public static SourceKeys of(@Nullable Key by, Collection<String> filteredBy) {
    return new SourceKeys(by == null ? null : by.word(), filteredBy, List.of(), false);
  }

  /** Those of a sum, which obeys only the asked keys that all its terms obey. */
  public static SourceKeys ofSum(List<Activity> terms, Collection<String> asked) {
    List<SourceKeys> all = terms.stream().map(Activity::keys).toList();
    return new SourceKeys(
        firstBy(terms),
        asked.stream().filter(key -> all.stream().allMatch(keys -> keys.obey(key))).toList(),
        all.stream().flatMap(keys -> keys.offered.stream()).distinct().toList(),
        all.stream().anyMatch(SourceKeys::areColumns));
  }

  /** The key of the first that has parts. */
  public static @Nullable String firstBy(List<Activity> all) {
    return all.stream().map(one -> one.keys().by).filter(Objects::nonNull).findFirst().orElse(null);
  }

  public boolean obey(String key) {
    return filteredBy.contains(key);
  }

  /** Whether the parts are by that key, as typed. */
  public boolean splitBy(String key) {
    return by != null
        && (Spellings.folded(key).equals(Spellings.folded(by))
            || (areColumns && key.strip().matches("\\d+")));
  }
}
