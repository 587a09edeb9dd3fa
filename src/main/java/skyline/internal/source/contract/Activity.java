package skyline.internal.source.contract;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Spellings;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Unit;

/** What a source found. Its reader fills it in, and {@code PreparedQuery} sums it with the rest. */
public final class Activity {
  public final Tally counts;

  /** The way that the counts came, as in "GitHub's public calendar". */
  public final String via;

  /** Whole sentences on how the counts were read, for a summary. */
  public final List<String> notes = new ArrayList<>();

  /** What the user should be warned of, by whoever knows where the content is from. */
  public final List<String> doubts = new ArrayList<>();

  /** The filter's keys that the counts already obey. */
  public final Set<String> filteredBy = new HashSet<>();

  /** Whether Skyline wrote it, so that its parts' names stay as they are. */
  public boolean isSaved;

  public boolean isTable;

  /** Whose it is; empty until that is known. */
  public String name = "";

  /** Whom the plinth names, if not {@link #name}. */
  public @Nullable String label;

  /** As in {@code Calendar.scope}. */
  public String scope = "";

  /** What tells the parts of {@link #counts} apart, if it has any. */
  public @Nullable String by;

  public Unit unit = Unit.CONTRIBUTIONS;

  /** The keys that a file could be split by. */
  public List<String> keys = List.of();

  /** The sources that an organisation stands for, which hold all of its counts. */
  public @Nullable List<Activity> members;

  /** The days that a file is a record of, where it states them. Of others it knows nothing. */
  public @Nullable DateRange stated;

  /** The first day that a forge still publishes, where it drops older ones. */
  public @Nullable LocalDate keptSince;

  private @Nullable DateRange range;

  public Activity(Tally counts, String via) {
    this.counts = counts;
    this.via = via;
  }

  public Activity(String name, Tally counts, DateRange range, String via) {
    this(counts, via);
    this.name = name;
    over(range);
  }

  /** Sets the days that were asked for, or that the source chose, and drops the others. */
  public void over(DateRange days) {
    range = days;
    counts.keep(days);
  }

  public DateRange range() {
    return requireNonNull(range);
  }

  /** Adds one of those that it is the sum of. A sum obeys only the conditions that all obey. */
  public void add(Activity other) {
    counts.addAll(other.counts);
    by = by == null ? other.by : by;
    filteredBy.retainAll(other.filteredBy);
  }

  /** Applies the filter's condition on the key of its own parts, if there is one. */
  public void filterParts(Filter filter) {
    if (by != null && filter.keys().contains(Spellings.folded(by))) {
      counts.keep(filter.on(by));
      filteredBy.add(Spellings.folded(by));
    }
  }
}
