package skyline.internal.calendar;

import org.jspecify.annotations.Nullable;

/**
 * A named share of a calendar, such as a language or an author. The name is a stranger's text.
 *
 * @param color the colour that its source gives it, as 0xRRGGBB
 */
public record Part(String name, Amount total, @Nullable Integer color) {
  /** The name of whatever cannot be placed, or is too small to show. */
  public static final String OTHER = "other";

  public boolean isOther() {
    return name.equals(OTHER);
  }
}
