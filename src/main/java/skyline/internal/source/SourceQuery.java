package skyline.internal.source;

import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Unit;
import skyline.internal.source.contract.Condition;
import skyline.internal.source.contract.TableOptions;

/**
 * What the user asked to have read.
 *
 * @param sources as typed. With none and no demo, the token's owner is meant
 * @param zone where days begin, for sources that give timestamps
 * @param by what to split each day's count by, as typed
 * @param needsParts splits by source if there would be no parts otherwise
 * @param partial draws what can be read where the whole cannot
 */
public record SourceQuery(
    List<String> sources,
    boolean demo,
    @Nullable Period period,
    List<String> authors,
    boolean noBots,
    @Nullable ZoneId zone,
    TableOptions table,
    @Nullable String by,
    List<Condition> conditions,
    boolean needsParts,
    @Nullable Unit unit,
    boolean partial) {
  /** Stands in {@code sources} for the token's owner, so that others can be added to it. */
  public static final String TOKEN_OWNER = "@";
}
