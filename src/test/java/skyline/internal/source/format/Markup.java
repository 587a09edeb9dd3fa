package skyline.internal.source.format;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Map;
import java.util.stream.Collectors;
import skyline.internal.calendar.Wording;

/** Writes what GitHub would send for a calendar. */
public final class Markup {
  private Markup() {}

  /** As on the real page, cells come row by row and a legend swatch shares their class. */
  public static String page(String login, Map<LocalDate, Integer> days) {
    StringBuilder html =
        new StringBuilder("<div><h2>\n" + Wording.counted(total(days), "contribution"));
    html.append(
        "\n in the last year</h2><div data-graph-url='/users/" + login + "/contributions'><table>");
    for (DayOfWeek row : DayOfWeek.values()) {
      html.append("<tr>");
      days.forEach(
          (day, count) -> {
            if (day.getDayOfWeek() == row) {
              html.append(
                      "<td class='ContributionCalendar-day' data-date='"
                          + day
                          + "' id='day-"
                          + day
                          + "'></td>")
                  .append("<tool-tip for='day-" + day + "'>")
                  .append(count == 0 ? "No contributions" : Wording.counted(count, "contribution"))
                  .append(" on that day.</tool-tip>");
            }
          });
      html.append("</tr>");
    }
    return html + "</table><div class='ContributionCalendar-day' data-level='0'></div></div></div>";
  }

  public static String graphQl(String login, Map<LocalDate, Integer> days) {
    String list =
        days.entrySet().stream()
            .map(
                day -> "{'date':'" + day.getKey() + "','contributionCount':" + day.getValue() + "}")
            .collect(Collectors.joining(","));
    return json(
        "{'data':{'user':{'login':'"
            + login
            + "','contributionsCollection':{'contributionCalendar':{"
            + "'totalContributions':"
            + total(days)
            + ",'weeks':[{'contributionDays':["
            + list
            + "]}]}}}}}");
  }

  /** JSON, from a text that has apostrophes for its quotation marks. */
  public static String json(String text) {
    return text.replace('\'', '"');
  }

  private static long total(Map<LocalDate, Integer> days) {
    return days.values().stream().mapToLong(count -> count).sum();
  }
}
