package skyline.internal.source.format;

import java.io.IOException;
import skyline.internal.source.contract.Activity;

/** A reply of github-contributions-api: a list of days under {@code contributions}. */
final class ContributionsApi {
  private ContributionsApi() {}

  static Activity parse(Json json, DateReader dates) throws IOException {
    DayList days = DayList.ofCalendar(dates);
    while (json.nextField()) {
      if (json.field().equals("contributions")) {
        days.addAll(json);
      } else {
        json.skip();
      }
    }
    json.requireEnd();
    return Checks.asStated(days.activity("a github-contributions-api reply"));
  }
}
