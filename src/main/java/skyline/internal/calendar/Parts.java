package skyline.internal.calendar;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import skyline.internal.language.Linguist;

/** A calendar's amounts split into named parts, which add up to each day's amount. */
public final class Parts {
  private static final String LANGUAGE = "language";

  private final String key;
  private final List<Part> all;
  private final List<Part> declared;
  private final Map<String, Integer> rank = new HashMap<>();
  private final Comparator<Share> order;
  private final Map<LocalDate, List<Share>> sharesByDay;

  /** Lists a part that has no amount too, if it is among {@code declared}. */
  private Parts(String key, Map<LocalDate, List<Share>> unsorted, List<Part> declared) {
    this.key = key;
    this.declared = declared;
    Map<String, Amount> totals = new HashMap<>();
    Map<String, @Nullable Integer> colors = new HashMap<>();
    for (Part part : declared) {
      totals.put(part.name(), Amount.ZERO);
      colors.put(part.name(), part.color());
    }
    for (List<Share> day : unsorted.values()) {
      day.forEach(share -> totals.merge(share.part(), share.count(), Amount::plus));
    }
    List<Part> sorted = new ArrayList<>();
    if (key.equalsIgnoreCase(LANGUAGE)) {
      totals.keySet().forEach(name -> colors.computeIfAbsent(name, Linguist::colorOf));
    }
    totals.forEach((name, total) -> sorted.add(new Part(name, total, colors.get(name))));
    sorted.sort(Part.LARGEST_FIRST);
    all = List.copyOf(sorted);

    all.forEach(part -> rank.put(part.name(), rank.size()));
    order =
        Comparator.comparing(Share::count, Comparator.<Amount>reverseOrder())
            .thenComparingInt(share -> rank.getOrDefault(share.part(), 0));
    unsorted.values().forEach(shares -> shares.sort(order));
    sharesByDay = unsorted;
  }

  /** Whatever the tally has not placed in a part goes to {@link Part#OTHER}. */
  public static Parts of(String key, Tally tally, DateRange range) {
    Map<LocalDate, List<Share>> days = new HashMap<>();
    for (LocalDate day : tally.days()) {
      if (range.contains(day) && !tally.count(day).isZero()) {
        days.put(day, shares(tally.partsOn(day), tally.unplacedOn(day)));
      }
    }
    return new Parts(key, days, tally.declaredParts());
  }

  private static List<Share> shares(Map<String, Amount> placed, Amount unplaced) {
    List<Share> shares = new ArrayList<>(placed.size() + 1);
    placed.forEach((name, count) -> shares.add(new Share(name, count)));
    shares.removeIf(share -> share.part().equals(Part.OTHER));
    Amount other = placed.getOrDefault(Part.OTHER, Amount.ZERO).plus(unplaced);
    if (!other.isZero()) {
      shares.add(new Share(Part.OTHER, other));
    }
    return shares;
  }

  /** What tells the parts apart, as in "language". */
  public String key() {
    return key;
  }

  /** Largest first, with {@link Part#OTHER} last. */
  public List<Part> all() {
    return all;
  }

  /** The day's parts that have an amount, largest first. */
  public List<Share> on(LocalDate day) {
    return Collections.unmodifiableList(sharesByDay.getOrDefault(day, List.of()));
  }

  public Amount count(LocalDate day, String part) {
    for (Share share : on(day)) {
      if (share.part().equals(part)) {
        return share.count();
      }
    }
    return Amount.ZERO;
  }

  Parts during(DateRange range) {
    Map<LocalDate, List<Share>> days = new HashMap<>();
    range.days().forEach(day -> days.put(day, new ArrayList<>(on(day))));
    return new Parts(key, days, declared);
  }

  /** The parts of those days together, largest first. */
  public List<Share> on(DateRange days) {
    if (days.length() == 1) {
      return on(days.first());
    }
    Map<String, Amount> sums = new HashMap<>();
    days.days()
        .forEach(day -> on(day).forEach(one -> sums.merge(one.part(), one.count(), Amount::plus)));
    List<Share> shares = shares(sums, Amount.ZERO);
    shares.sort(order);
    return shares;
  }

  public Amount total(String part) {
    Integer index = rank.get(part);
    return index == null ? Amount.ZERO : all.get(index).total();
  }

  /** The largest {@code most} named parts, and then the rest as {@link Part#largest} has it. */
  public List<Part> largest(int most) {
    return Part.largest(all, most);
  }
}
