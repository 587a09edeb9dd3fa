package skyline.internal.job.value;

/** What a file holds, which decides the options that it shows. */
public enum FileKind {
  PICTURE,
  ANIMATION,
  PAGE,
  PRINT,
  COLOR_PRINT,
  MODEL,
  CALENDAR;

  public boolean isPrint() {
    return this == PRINT || this == COLOR_PRINT;
  }

  /** A page has every theme, and a calendar or a plain print has none. */
  public boolean showsOneTheme() {
    return this != PAGE && this != PRINT && this != CALENDAR;
  }
}
