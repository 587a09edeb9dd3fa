package skyline.internal.source.format;

import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Tally;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.text.Json;
import skyline.internal.source.text.JsonValue;

/** GitHub's {@code stats/commit_activity}: weeks of {@code {week, total, days}}. */
final class CommitActivity {
  private static final int SECONDS_A_DAY = 86_400;
  private static final long LAST_UNIX_TIME = 9_999_999_999L;

  private record Week(
      @Nullable JsonValue week, @Nullable JsonValue total, @Nullable List<JsonValue> days) {}

  private final Tally counts = new Tally();
  private long stated;

  private CommitActivity() {}

  /**
   * The weeks may stand in a list, in several, or in none, as {@code gh} and {@code jq} give them.
   */
  static Activity parse(Json json) throws IOException {
    CommitActivity weeks = new CommitActivity();
    do {
      json.forEachEntry(weeks::add);
    } while (json.nextElement());
    Activity calendar = Checks.asStated(new Activity(weeks.counts, "GitHub's commit activity"));
    return Checks.againstTotal(calendar, Amount.of(weeks.stated));
  }

  private void add(Json json) throws IOException {
    Week week = json.bind(Week.class);
    long start = week.week() == null ? -1 : week.week().wholeNumber();
    if (start < 0 || start > LAST_UNIX_TIME || week.days() == null || week.days().size() != 7) {
      throw json.problem("a week needs its Unix time in \"week\" and seven counts in \"days\"");
    }
    // The nearest midnight, so that a week which starts in another zone keeps its Sunday.
    LocalDate sunday = LocalDate.ofEpochDay((start + SECONDS_A_DAY / 2) / SECONDS_A_DAY);
    boolean isRepeat = counts.has(sunday);
    long sum = 0;
    for (int i = 0; i < week.days().size(); i++) {
      int count = week.days().get(i).count();
      Checks.addOnce(counts, sunday.plusDays(i), Amount.of(count));
      sum += count;
    }
    long total = week.total() == null ? sum : week.total().wholeNumber();
    stated += isRepeat ? 0 : total;
  }
}
