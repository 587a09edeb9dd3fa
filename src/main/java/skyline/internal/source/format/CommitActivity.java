package skyline.internal.source.format;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Tally;
import skyline.internal.source.contract.Activity;

/** GitHub's {@code stats/commit_activity}: weeks of {@code {week, total, days}}. */
final class CommitActivity {
  private static final int SECONDS_A_DAY = 86_400;
  private static final long LAST_UNIX_TIME = 9_999_999_999L;

  private CommitActivity() {}

  /**
   * The weeks may stand in a list, in several, or in none, as {@code gh} and {@code jq} give them.
   */
  static Activity parse(Json json) throws IOException {
    Tally counts = new Tally();
    long stated = 0;
    do {
      if (json.isArray()) {
        while (json.nextElement()) {
          stated += addWeek(json, counts);
        }
      } else {
        stated += addWeek(json, counts);
      }
    } while (json.nextElement());
    Activity calendar = Checks.asStated(new Activity(counts, "GitHub's commit activity"));
    return Checks.againstTotal(calendar, Amount.of(stated));
  }

  /** Gives what the week adds to the stated total. */
  private static long addWeek(Json json, Tally counts) throws IOException {
    json.requireObject();
    long start = -1;
    long total = -1;
    List<Integer> days = new ArrayList<>();
    while (json.nextField()) {
      switch (json.field()) {
        case "week" -> start = json.wholeNumber();
        case "total" -> total = json.wholeNumber();
        case "days" -> {
          json.requireArray();
          while (json.nextElement()) {
            days.add(json.count());
          }
        }
        default -> json.skip();
      }
    }
    if (start < 0 || start > LAST_UNIX_TIME || days.size() != 7) {
      throw json.problem("a week needs its Unix time in \"week\" and seven counts in \"days\"");
    }
    // The nearest midnight, so that a week which starts in another zone keeps its Sunday.
    LocalDate sunday = LocalDate.ofEpochDay((start + SECONDS_A_DAY / 2) / SECONDS_A_DAY);
    boolean isRepeat = counts.has(sunday);
    long sum = 0;
    for (int i = 0; i < days.size(); i++) {
      DayList.addOnce(counts, sunday.plusDays(i), Amount.of(days.get(i)));
      sum += days.get(i);
    }
    return isRepeat ? 0 : total < 0 ? sum : total;
  }
}
