package skyline.internal.calendar;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A calendar's counts split into named parts, which add up to each day's count. */
public final class Parts {
  private static final Comparator<Part> LARGEST_FIRST =
      Comparator.comparing(Part::isOther)
          .thenComparingLong(part -> -part.total())
          .thenComparing(Part::name);

  private final String key;
  private final List<Part> all;
  private final Map<LocalDate, List<Share>> sharesByDay = new HashMap<>();

  /** Lists a part that has no count too, if it is among {@code declared}. */
  private Parts(String key, Map<LocalDate, Map<String, Integer>> days, List<Part> declared) {
    this.key = key;
    Map<String, Part> byName = new HashMap<>();
    for (Part part : declared) {
      byName.put(part.name(), new Part(part.name(), 0, part.color()));
    }
    for (Map<String, Integer> day : days.values()) {
      day.forEach(
          (name, count) ->
              byName.merge(
                  name,
                  new Part(name, count, null),
                  (sum, more) -> new Part(name, sum.total() + count, sum.color())));
    }
    List<Part> sorted = new ArrayList<>(byName.values());
    sorted.sort(LARGEST_FIRST);
    all = List.copyOf(sorted);
    Map<String, Integer> rank = new HashMap<>();
    for (Part part : all) {
      rank.put(part.name(), rank.size());
    }
    Comparator<Share> order =
        Comparator.<Share>comparingInt(share -> -share.count())
            .thenComparingInt(share -> rank.getOrDefault(share.part(), 0));
    days.forEach(
        (day, counts) -> {
          List<Share> shares = new ArrayList<>();
          counts.forEach((name, count) -> shares.add(new Share(name, count)));
          shares.sort(order);
          sharesByDay.put(day, List.copyOf(shares));
        });
  }

  /** Whatever the tally has not placed in a part goes to {@link Part#OTHER}. */
  public static Parts of(String key, Tally tally, DateRange range) {
    Map<LocalDate, Map<String, Integer>> days = new HashMap<>();
    for (LocalDate day : tally.days()) {
      if (range.contains(day) && tally.count(day) > 0) {
        Map<String, Integer> counts = new HashMap<>(tally.partsOn(day));
        int unplaced = tally.count(day);
        for (int count : counts.values()) {
          unplaced -= count;
        }
        if (unplaced > 0) {
          counts.merge(Part.OTHER, unplaced, Integer::sum);
        }
        days.put(day, counts);
      }
    }
    return new Parts(key, days, tally.declaredParts());
  }

  /** What tells the parts apart, as in "language". */
  public String key() {
    return key;
  }

  /** Largest first, with {@link Part#OTHER} last. */
  public List<Part> all() {
    return all;
  }

  /** The day's parts that have a count, largest first. */
  public List<Share> on(LocalDate day) {
    return sharesByDay.getOrDefault(day, List.of());
  }

  public int count(LocalDate day, String part) {
    for (Share share : on(day)) {
      if (share.part().equals(part)) {
        return share.count();
      }
    }
    return 0;
  }

  /** The largest {@code most} named parts, with all the rest in {@link Part#OTHER}. */
  public Parts largest(int most) {
    List<Part> kept = all.stream().filter(part -> !part.isOther()).limit(most).toList();
    Set<String> names = new HashSet<>(kept.stream().map(Part::name).toList());
    Map<LocalDate, Map<String, Integer>> days = new HashMap<>();
    sharesByDay.forEach(
        (day, shares) -> {
          Map<String, Integer> counts = new HashMap<>();
          for (Share share : shares) {
            String name = names.contains(share.part()) ? share.part() : Part.OTHER;
            counts.merge(name, share.count(), Integer::sum);
          }
          days.put(day, counts);
        });
    return new Parts(key, days, kept);
  }
}
