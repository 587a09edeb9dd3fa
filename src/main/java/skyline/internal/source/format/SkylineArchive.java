package skyline.internal.source.format;

import java.io.IOException;
import java.time.LocalDate;
import java.time.Year;
import java.util.ArrayList;
import java.util.List;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.text.Json;
import skyline.internal.source.text.JsonValue;
import skyline.internal.source.text.Unreadable;

/** The JSON of the closed skyline.github.com. It has no dates: its days run from 1 January. */
final class SkylineArchive {
  private static final int MOST_DAYS = 366;

  private SkylineArchive() {}

  static Activity parse(Json json) throws IOException {
    List<Integer> days = new ArrayList<>();
    String name = "";
    int year = 0;
    while (json.nextField()) {
      switch (json.isNull() ? "" : json.field()) {
        case "username" -> name = json.text();
        case "year" -> year = json.value().count();
        case "contributions" -> json.forEach(week -> add(week, days));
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

  private static void add(JsonValue week, List<Integer> days) throws Unreadable {
    int before = days.size();
    for (JsonValue day : week.require("a week", "days").entries()) {
      days.add(day.require("a day", "count").count());
    }
    if (days.size() > MOST_DAYS) {
      throw new Unreadable(week.line(), "there are more days than a year has");
    }
    // With no dates to go by, one lost day would move all the later ones.
    int added = days.size() - before;
    if (added == 0 || added > 7 || (before > 0 && added < 7 && days.size() < MOST_DAYS - 1)) {
      throw new Unreadable(week.line(), "a week has " + Wording.counted(added, "day"));
    }
  }
}
