package skyline.internal.source.format;

import java.io.IOException;
import java.time.LocalDate;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Tally;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.text.Json;
import skyline.internal.source.text.JsonValue;

/** GitHub's {@code stats/commit_activity}: weeks of {@code {week, total, days}}. */
final class CommitActivity {
  private static final int SECONDS_A_DAY = 86_400;
  private static final long LAST_UNIX_TIME = 9_999_999_999L;

  private final Tally counts = new Tally();
  private long stated;

  private CommitActivity() {}

  /** The weeks may stand in a list, in several, or in none, as gh and jq give them. */
  static Activity parse(Json json) throws IOException {
    CommitActivity weeks = new CommitActivity();
    do {
      json.forEachEntry(weeks::add);
    } while (json.nextElement());
    Activity calendar = Checks.asStated(new Activity(weeks.counts, "GitHub's commit activity"));
    return Checks.againstTotal(calendar, Amount.of(weeks.stated));
  }

  private void add(Json json) throws IOException {
    JsonValue week = json.value();
    JsonValue time = week.get("week");
    JsonValue days = week.get("days");
    long start = time == null ? -1 : time.wholeNumber();
    if (start < 0 || start > LAST_UNIX_TIME || days == null || days.entries().size() != 7) {
      throw json.problem("a week needs its Unix time in \"week\" and seven counts in \"days\"");
    }
    // The nearest midnight, so that a week which starts in another zone keeps its Sunday.
    LocalDate sunday = LocalDate.ofEpochDay((start + SECONDS_A_DAY / 2) / SECONDS_A_DAY);
    boolean isRepeat = counts.has(sunday);
    long sum = 0;
    for (int i = 0; i < days.entries().size(); i++) {
      int count = days.entries().get(i).count();
      Checks.addOnce(counts, sunday.plusDays(i), Amount.of(count));
      sum += count;
    }
    JsonValue total = week.get("total");
    stated += isRepeat ? 0 : total == null ? sum : total.wholeNumber();
  }
}
