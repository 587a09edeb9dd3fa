package skyline.internal.source.format;

import java.io.IOException;
import java.time.LocalDate;
import java.time.Year;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.text.Json;
import skyline.internal.source.text.JsonValue;
import skyline.internal.source.text.Unreadable;

/** The JSON of the closed skyline.github.com. It has no dates: its days run from 1 January. */
final class SkylineArchive {
  private static final int MOST_DAYS = 366;

  private record ArchivedWeek(@Nullable List<@Nullable ArchivedDay> days) {}

  private record ArchivedDay(@Nullable JsonValue count) {}

  private SkylineArchive() {}

  static Activity parse(Json json) throws IOException {
    List<Integer> days = new ArrayList<>();
    String name = "";
    int year = 0;
    while (json.nextField()) {
      switch (json.isNull() ? "" : json.field()) {
        case "username" -> name = json.text();
        case "year" -> year = json.value().count();
        case "contributions" -> json.forEach(ArchivedWeek.class, week -> add(week, days, json));
        default -> json.skip();
      }
    }
    json.requireEnd();
    if (year < 1000 || year > 9999 || days.size() > Year.of(year).length()) {
      throw new Unreadable(
          "its " + Wording.counted(days.size(), "day") + " do not fit the year " + year);
    }
    Tally counts = new Tally();
    for (int i = 0; i < days.size(); i++) {
      counts.add(LocalDate.ofYearDay(year, i + 1), days.get(i));
    }
    return Checks.asStated(new Activity(counts, "skyline.github.com's JSON").named(name));
  }

  private static void add(ArchivedWeek week, List<Integer> days, Json json) throws Unreadable {
    int before = days.size();
    for (ArchivedDay day : week.days() == null ? List.<ArchivedDay>of() : week.days()) {
      days.add(json.required(day == null ? null : day.count(), "a day", "count").count());
    }
    if (days.size() > MOST_DAYS) {
      throw json.problem("there are more days than a year has");
    }
    // With no dates to go by, one lost day would move all the later ones.
    int added = days.size() - before;
    if (added == 0 || added > 7 || (before > 0 && added < 7 && days.size() < MOST_DAYS - 1)) {
      throw json.problem("a week has " + Wording.counted(added, "day"));
    }
  }
}
