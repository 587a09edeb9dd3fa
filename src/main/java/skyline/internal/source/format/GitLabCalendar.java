package skyline.internal.source.format;

import java.io.IOException;

/** GitLab's {@code calendar.json}: an object of counts by date, with no idle days. */
public final class GitLabCalendar {
  private GitLabCalendar() {}

  public static Parsed parse(Content content) throws IOException {
    return Json.readDated(
        content, null, (json, dates) -> DayList.parseMap(json, dates, "a GitLab calendar"));
  }
}
