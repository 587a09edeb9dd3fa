package skyline.calendar;

/** The profile's four colour levels: equal bands up to the highest count that is no outlier. */
public record Levels(int top) {
  public static Levels of(Calendar calendar) {
    int[] counts = calendar.activeCounts();
    return new Levels(counts.length == 0 ? 1 : counts[counts.length - 1]);
  }

  /** 0 for an idle day, else 1 to 4. */
  public int level(int count) {
    return (int) Math.min(4, (4L * count + top - 1) / top);
  }
}
