package skyline.internal.source.format;

import java.io.IOException;
import java.util.List;
import skyline.internal.calendar.Tally;

/** A reply of github-contributions-api: a list of days under {@code contributions}. */
final class ContributionsApi {
  private ContributionsApi() {}

  static Parsed parse(Json json, DateReader dates) throws IOException {
    Tally counts = new Tally();
    while (json.nextField()) {
      if (json.field().equals("contributions")) {
        DayList.addAll(json, dates, counts);
      } else {
        json.skip();
      }
    }
    json.requireEnd();
    return new Parsed("a github-contributions-api reply", null, counts, List.of());
  }
}
