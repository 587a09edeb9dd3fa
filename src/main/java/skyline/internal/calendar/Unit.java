package skyline.internal.calendar;

import java.util.Locale;
import java.util.Set;

/** What a calendar counts, in the user's own words. */
public record Unit(String words) {
  public static final Unit CONTRIBUTIONS = new Unit("contributions");
  public static final Unit COMMITS = new Unit("commits");

  /** The rows of a table. */
  public static final Unit ENTRIES = new Unit("entries");

  /** The rows of a table that say yes. */
  public static final Unit TIMES = new Unit("times");

  public static final Unit HOURS = new Unit("hours");
  public static final Unit MINUTES = new Unit("minutes");
  public static final Unit SECONDS = new Unit("seconds");
  public static final Unit MILLISECONDS = new Unit("milliseconds");

  /** Longer words would crowd out the number that they stand beside. */
  private static final int LONGEST_BESIDE = 12;

  private static final Set<String> MEASURES =
      Set.of(
          ("km kilometers kilometres mi miles m meters metres ft feet yd yards kg g lb lbs l ml"
                  + " liters litres kwh kcal calories eur usd gbp")
              .split(" "));

  /** Whether a short text leaves it out. */
  boolean goesWithoutSaying() {
    return is(CONTRIBUTIONS) || words.length() > LONGEST_BESIDE;
  }

  /** The same words, in any letter case. */
  public boolean is(Unit other) {
    return words.equalsIgnoreCase(other.words);
  }

  /** How long one of it lasts, or 0 if it is no unit of time. */
  public long milliseconds() {
    return switch (words.toLowerCase(Locale.ROOT)) {
      case "hours" -> 3_600_000;
      case "minutes" -> 60_000;
      case "seconds" -> 1000;
      case "milliseconds" -> 1;
      default -> 0;
    };
  }

  /** Whether it is known to measure something, and not to count things. */
  public boolean isMeasure() {
    return milliseconds() > 0 || MEASURES.contains(words.toLowerCase(Locale.ROOT));
  }
}
