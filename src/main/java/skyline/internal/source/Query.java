package skyline.internal.source;

import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Period;

/**
 * What the user asked for.
 *
 * @param sources the SOURCE argument and then each {@code --add}, as typed. With none and no demo,
 *     the token's owner is meant
 * @param zone where days begin, for sources that give timestamps
 */
public record Query(
    List<String> sources,
    boolean demo,
    @Nullable Period period,
    List<String> authors,
    @Nullable ZoneId zone) {
  /** Stands in {@code sources} for the token's owner, so that others can be added to it. */
  public static final String TOKEN_OWNER = "@";
}
