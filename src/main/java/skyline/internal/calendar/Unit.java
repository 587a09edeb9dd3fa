package skyline.internal.calendar;

/** What a calendar counts, in the user's own words. */
public record Unit(String words) {
  public static final Unit CONTRIBUTIONS = new Unit("contributions");

  /** The words that follow that count. Only the default has a known singular. */
  public String noun(long count) {
    return count == 1 && words.equals(CONTRIBUTIONS.words) ? "contribution" : words;
  }

  /** As in "1,449 contributions" and "12 km". */
  public String counted(long count) {
    return Wording.number(count) + " " + noun(count);
  }
}
