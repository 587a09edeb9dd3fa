package skyline.internal.source.forge.github.api;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import skyline.internal.calendar.DateRange;

/** The days of one user that a GraphQL query is about. */
public record QueryRange(String login, DateRange range) {
  private static final int WEEK_DAYS = 7;

  /** A new map, to which a query's own variables can be added. */
  public Map<String, Object> variables() {
    Map<String, Object> variables = new LinkedHashMap<>();
    variables.put("login", login);
    variables.put("from", range.first() + "T00:00:00Z");
    variables.put("to", range.last() + "T23:59:59Z");
    return variables;
  }

  /** A timeout on a week or less is an outage, which no halving would mend. */
  public boolean mayBeTooMuchWork() {
    return range.length() > WEEK_DAYS;
  }

  /** What the early half gives, then the late one. */
  public <T> List<T> inHalves(Function<QueryRange, List<T>> fetch) {
    LocalDate middle = range.first().plusDays(range.length() / 2);
    List<T> both =
        new ArrayList<>(
            fetch.apply(new QueryRange(login, new DateRange(range.first(), middle.minusDays(1)))));
    both.addAll(fetch.apply(new QueryRange(login, new DateRange(middle, range.last()))));
    return both;
  }
}
