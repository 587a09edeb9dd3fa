package skyline.internal.source.format;

import java.io.IOException;
import java.time.LocalDate;
import java.time.Year;
import java.util.ArrayList;
import java.util.List;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.source.contract.Activity;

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
        case "year" -> year = json.count();
        case "contributions" -> addWeeks(json, days);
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
    Activity calendar = new Activity(counts, "skyline.github.com's JSON").named(name);
    return Checks.asStated(calendar);
  }

  private static void addWeeks(Json json, List<Integer> days) throws IOException {
    json.requireArray();
    while (json.nextElement()) {
      int before = days.size();
      json.requireObject();
      while (json.nextField()) {
        if (json.field().equals("days")) {
          addDays(json, days);
        } else {
          json.skip();
        }
      }
      // With no dates to go by, one lost day would move all the later ones.
      int added = days.size() - before;
      if (added == 0 || added > 7 || (before > 0 && added < 7 && days.size() < MOST_DAYS - 1)) {
        throw json.problem("a week has " + Wording.counted(added, "day"));
      }
    }
  }

  private static void addDays(Json json, List<Integer> days) throws IOException {
    json.requireArray();
    while (json.nextElement()) {
      json.requireObject();
      int count = -1;
      while (json.nextField()) {
        if (json.field().equals("count")) {
          count = json.count();
        } else {
          json.skip();
        }
      }
      if (count < 0 || days.size() == MOST_DAYS) {
        throw json.problem(
            count < 0 ? "a day has no \"count\"" : "there are more days than a year has");
      }
      days.add(count);
    }
  }
}
