package skyline.internal.source.contract;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import skyline.internal.calendar.Part;
import skyline.internal.calendar.Spellings;
import skyline.internal.calendar.Wording;
import skyline.internal.job.value.Condition;
import skyline.internal.report.Failure;

/**
 * One query's conditions. It remembers each value that it is asked about, so that a wanted one that
 * nothing has can be refused. Any thread may ask.
 */
public final class Filter {
  private static final int MOST_LISTED = 20;

  private final List<Condition> conditions;
  private final Map<String, Wanted> byKey = new LinkedHashMap<>();

  /** The conditions on one key. */
  private record Wanted(Set<String> values, Map<String, Boolean> seen, StringJoiner clause)
      implements Predicate<String> {
    Wanted(String key) {
      this(new HashSet<>(), new ConcurrentHashMap<>(), new StringJoiner(" or ", key + " is ", ""));
    }

    @Override
    public boolean test(String value) {
      return seen.computeIfAbsent(nameOf(value), name -> values.contains(Spellings.folded(name)));
    }
  }

  public Filter(List<Condition> conditions) {
    this.conditions = conditions;
    for (Condition condition : conditions) {
      String key = condition.key();
      Wanted wanted = byKey.computeIfAbsent(Spellings.folded(key), unused -> new Wanted(key));
      wanted.values.add(Spellings.folded(nameOf(condition.value())));
      wanted.clause.add(Wording.quoted(condition.value()));
    }
  }

  private static String nameOf(String value) {
    return value.isEmpty() ? Part.OTHER : value;
  }

  /** The keys that have a condition, as {@link Spellings#folded} gives them. */
  public Set<String> keys() {
    return Collections.unmodifiableSet(byKey.keySet());
  }

  /** Tells which of a key's values count: all of them, if it has no condition. */
  public Predicate<String> on(String key) {
    Predicate<String> wanted = byKey.get(Spellings.folded(key));
    return wanted == null ? value -> true : wanted;
  }

  /** Call it once every source has asked about all its values. */
  public void requireEachValue() {
    for (Condition condition : conditions) {
      Set<String> seen = requireNonNull(byKey.get(Spellings.folded(condition.key()))).seen.keySet();
      Map<String, String> existing = new TreeMap<>();
      new TreeSet<>(seen).forEach(value -> existing.putIfAbsent(Spellings.folded(value), value));
      if (!existing.containsKey(Spellings.folded(nameOf(condition.value())))) {
        throw new Failure(
            ("nothing has " + Wording.quoted(condition.value()) + " as its " + condition.key())
                + (existing.isEmpty()
                    ? "; leave out `where`, or give another period"
                    : "; `where` can take " + Wording.listed(existing.values(), MOST_LISTED)));
      }
    }
  }

  /** As in {@code type is "Run" or "Walk"}. */
  @Override
  public String toString() {
    return byKey.values().stream().map(key -> key.clause.toString()).collect(joining(", and "));
  }
}
