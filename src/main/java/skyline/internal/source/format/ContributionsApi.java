package skyline.internal.source.format;

import java.io.IOException;

/** A reply of github-contributions-api: a list of days under {@code contributions}. */
final class ContributionsApi {
  private ContributionsApi() {}

  static Parsed parse(Json json, DateReader dates) throws IOException {
    DayList days = DayList.ofCalendar(dates);
    while (json.nextField()) {
      if (json.field().equals("contributions")) {
        days.addAll(json);
      } else {
        json.skip();
      }
    }
    json.requireEnd();
    return days.parsed("a github-contributions-api reply");
  }
}
