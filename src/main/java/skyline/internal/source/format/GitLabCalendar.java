package skyline.internal.source.format;

import java.io.IOException;
import java.util.List;
import skyline.internal.calendar.Tally;

/** GitLab's {@code calendar.json}: an object of counts by date, with no idle days. */
public final class GitLabCalendar {
  private GitLabCalendar() {}

  public static Parsed parse(Content content) throws IOException {
    return Json.readDated(
        content,
        null,
        (json, dates) -> {
          Tally counts = new Tally();
          json.requireObject();
          while (json.nextField()) {
            counts.add(json.day(json.field(), dates), json.count());
          }
          json.requireEnd();
          return new Parsed("a GitLab calendar", null, counts, List.of());
        });
  }
}
