package skyline.internal.calendar;

import java.time.LocalDate;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import skyline.internal.report.Failure;

/**
 * Amounts being gathered day by day, in any order and with their signs. It tells a day of zero from
 * a missing day.
 */
public final class Tally {
  private static final int MOST_DAYS = Period.MOST_YEARS * 366;

  /** Changed in place, since a log may add to the same day a million times. */
  private static final class Day {
    Amount sum = Amount.ZERO;
    Map<String, Amount> parts = Map.of();
  }

  /** All days share one copy of a part's name, so that a million rows do not keep a million. */
  private static final class PartName {
    final String text;
    long uses;

    PartName(String text) {
      this.text = text;
    }
  }

  private final Map<LocalDate, Day> days = new HashMap<>();
  private final Map<String, PartName> names = new HashMap<>();
  private final Map<String, Part> declared = new HashMap<>();
  private boolean hasFixedSpellings;

  public void add(LocalDate date, long count) {
    add(date, Amount.of(count));
  }

  public void add(LocalDate date, Amount count) {
    sum(date, count);
  }

  public void add(LocalDate date, String part, long count) {
    add(date, part, Amount.of(count));
  }

  /** Adds to the day's amount, and places what it adds in the part, if there is one. */
  public void add(LocalDate date, @Nullable String part, Amount count) {
    Day day = sum(date, count);
    if (part != null) {
      PartName name = nameOf(part);
      name.uses++;
      place(day, name.text, count);
    }
  }

  private Day sum(LocalDate date, Amount count) {
    Day day = days.get(date);
    if (day == null) {
      day = new Day();
      days.put(date, day);
    }
    day.sum = day.sum.plus(count);
    if (day.sum.exceeds(Amount.MOST)) {
      throw new Failure(
          "the count for " + date + " is past the limit of " + Wording.total(Amount.MOST));
    }
    if (days.size() > MOST_DAYS) {
      throw new Failure("the dates are past the limit of " + Period.MOST_YEARS + " years");
    }
    return day;
  }

  private PartName nameOf(String part) {
    return names.computeIfAbsent(part, PartName::new);
  }

  private static void place(Day day, String part, Amount count) {
    if (!count.isZero()) {
      day.parts = day.parts.isEmpty() ? new HashMap<>() : day.parts;
      Amount sum = day.parts.getOrDefault(part, Amount.ZERO).plus(count);
      if (sum.isZero()) {
        day.parts.remove(part);
      } else {
        day.parts.put(part, sum);
      }
    }
  }

  /** Lists a part even if it stays idle, with the colour (0xRRGGBB) that its source gives it. */
  public void declare(String part, @Nullable Integer color) {
    nameOf(part);
    if (color != null || !declared.containsKey(part)) {
      declared.put(part, new Part(part, Amount.ZERO, color));
    }
  }

  public List<Part> declaredParts() {
    return List.copyOf(declared.values());
  }

  /** Says that Skyline itself wrote the parts' names, so that they stay as they are spelled. */
  public void fixSpellings() {
    hasFixedSpellings = true;
  }

  /** Each part's name counts as often as something was added to it. */
  public void addNamesTo(Spellings spellings) {
    for (PartName name : names.values()) {
      if (hasFixedSpellings || name.text.equals(Part.OTHER)) {
        spellings.fix(name.text);
      } else {
        spellings.add(name.text, name.uses);
      }
    }
  }

  /** What has been placed in parts, which may be less than the day's amount. */
  public Map<String, Amount> partsOn(LocalDate date) {
    Day day = days.get(date);
    return day == null ? Map.of() : Collections.unmodifiableMap(day.parts);
  }

  /** What of the day's amount is in no part. */
  public Amount unplacedOn(LocalDate date) {
    return count(date).minus(Amount.sum(partsOn(date).values(), count -> count));
  }

  public void addAll(Tally other) {
    addAll(other, name -> name);
  }

  /** Adds the other's amounts, with its parts under the names that they have here. */
  public void addAll(Tally other, UnaryOperator<String> rename) {
    Map<String, String> renamed = new HashMap<>();
    other.names.forEach(
        (text, name) -> {
          PartName own = nameOf(rename.apply(text));
          own.uses += name.uses;
          renamed.put(text, own.text);
        });
    other.days.forEach(
        (date, theirs) -> {
          Day day = sum(date, theirs.sum);
          theirs.parts.forEach(
              (part, count) -> place(day, renamed.getOrDefault(part, part), count));
        });
    other.declared.values().forEach(part -> declare(rename.apply(part.name()), part.color()));
  }

  /** Adds all of the other's amounts to one part, whatever parts it has itself. */
  public void addAllTo(String part, Tally other) {
    other.days.forEach((date, day) -> add(date, part, day.sum));
  }

  /** The days that have been given an amount, in no order. */
  public Set<LocalDate> days() {
    return Collections.unmodifiableSet(days.keySet());
  }

  public boolean has(LocalDate date) {
    return days.containsKey(date);
  }

  public Amount count(LocalDate date) {
    Day day = days.get(date);
    return day == null ? Amount.ZERO : day.sum;
  }

  public Amount total() {
    return Amount.sum(days.values(), day -> day.sum);
  }

  public Amount total(DateRange range) {
    return Amount.sum(days.keySet(), date -> range.contains(date) ? count(date) : Amount.ZERO);
  }

  public boolean sameAs(Tally other) {
    Predicate<LocalDate> isSame =
        day -> count(day).equals(other.count(day)) && partsOn(day).equals(other.partsOn(day));
    return days().equals(other.days()) && days().stream().allMatch(isSame);
  }

  /** Makes the range its span: drops the days outside it, and gives both its ends an amount. */
  public Tally over(DateRange range) {
    days.keySet().removeIf(date -> !range.contains(date));
    add(range.first(), 0);
    add(range.last(), 0);
    return this;
  }

  /** Drops the other parts' amounts. What is in no part goes by {@link Part#OTHER}. */
  public Tally keep(Predicate<String> wanted) {
    Set<String> kept = new HashSet<>(names.keySet());
    kept.removeIf(wanted.negate());
    declared.keySet().retainAll(kept);
    days.forEach(
        (date, day) -> {
          Amount rest = unplacedOn(date);
          day.parts = new HashMap<>(day.parts);
          day.parts.keySet().retainAll(kept);
          day.sum = Amount.sum(day.parts.values(), count -> count);
          day.sum = !rest.isZero() && wanted.test(Part.OTHER) ? day.sum.plus(rest) : day.sum;
        });
    return this;
  }

  /** Turns the amounts from one unit of time into another. Parts still add up to their day. */
  public Tally convert(Unit from, Unit to) {
    UnaryOperator<Amount> converted = count -> count.scaled(from.milliseconds(), to.milliseconds());
    for (LocalDate date : List.copyOf(days())) {
      Map<String, Amount> parts = partsOn(date);
      Amount rest = unplacedOn(date);
      days.put(date, new Day());
      sum(date, converted.apply(rest));
      for (Map.Entry<String, Amount> part : parts.entrySet()) {
        Amount amount = converted.apply(part.getValue());
        place(sum(date, amount), part.getKey(), amount);
      }
    }
    return this;
  }

  /** From the first day to the last, days of zero included. */
  public Optional<DateRange> span() {
    return days.isEmpty()
        ? Optional.empty()
        : Optional.of(new DateRange(Collections.min(days()), Collections.max(days())));
  }

  /** From 1 January of the first year with an amount, or of today's if there is none, to today. */
  public DateRange sinceFirstActiveYear(LocalDate today) {
    LocalDate first = today;
    for (LocalDate day : days()) {
      first = day.isBefore(first) && !count(day).isZero() ? day : first;
    }
    return new DateRange(first.withDayOfYear(1), today);
  }
}
