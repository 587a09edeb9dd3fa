package skyline.internal.source.format;

import java.io.IOException;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.TableOptions;

/** GitLab's {@code calendar.json}: an object of counts by date, with no idle days. */
public final class GitLabCalendar {
  private GitLabCalendar() {}

  public static Activity parse(Content content, TableOptions options) throws IOException {
    return Json.readDated(
        content,
        null,
        options,
        (json, dates) -> DayList.parseMap(json, dates, "a GitLab calendar"));
  }
}
