package skyline.internal.source.format;

import static skyline.internal.job.option.SourceOptions.COUNT_COLUMN;
import static skyline.internal.job.option.SourceOptions.DATE_COLUMN;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.job.Job;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.DayBoundary;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.date.DateOrders;
import skyline.internal.source.date.DateReader;
import skyline.internal.source.text.Document;
import skyline.internal.source.text.Json;
import skyline.internal.source.text.Unreadable;

/** Tells the JSON formats apart by their top-level keys. */
public final class JsonCalendars {
  private static final int KEYS_TO_LOOK_AT = 100;
  private static final int CHARS_TO_LOOK_AT = 1 << 20;
  private static final Set<String> GRAPHQL_KEYS =
      Set.of(
          "data errors user viewer contributionsCollection contributionCalendar weeks".split(" "));

  private interface DatedReader {
    Activity from(Json json, DateReader dates) throws IOException;
  }

  private JsonCalendars() {}

  /** Null if it is no ready-made calendar, but may hold a list of records. */
  public static @Nullable Activity parse(Document content, SourceRequest request)
      throws IOException {
    Job job = request.job();
    List<String> keys = Json.read(content, JsonCalendars::firstKeys);
    if (keys.contains("week") && keys.contains("days")) {
      return Json.read(content, CommitActivity::parse);
    }
    if (Json.read(content, Json::isArray) || isRecord(keys)) {
      return null;
    }
    if (isSaved(keys, job)) {
      return readDated(content, null, job, (json, dates) -> new SavedCalendar(json, dates).parse());
    }
    if (keys.contains("contributions")) {
      return keys.contains("year")
          ? Json.read(content, SkylineArchive::parse)
          : readDated(content, null, job, DayList::ofContributionsApi);
    }
    if (!keys.isEmpty() && DateReader.isUnixTime(keys.get(0))) {
      String via = "a JSON map of Unix times";
      return readDated(
          content, request.boundary(), job, (json, dates) -> DayList.ofMap(json, dates, via));
    }
    return keys.isEmpty() || beginsWithDigit(keys.get(0))
        ? parseGitLab(content, job)
        : parseReply(content, keys);
  }

  /** GitLab's {@code calendar.json}. */
  public static Activity parseGitLab(Document content, Job job) throws IOException {
    return readDated(
        content, null, job, (json, dates) -> DayList.ofMap(json, dates, "a GitLab calendar"));
  }

  /** With dates in whichever order fits the whole content. */
  private static Activity readDated(
      Document content, @Nullable DayBoundary boundary, Job job, DatedReader reader)
      throws IOException {
    return DateOrders.settle(
        boundary, job, dates -> Json.read(content, json -> reader.from(json, dates)));
  }

  /** Other services list their records under "days" too. One made by hand may lack "format". */
  private static boolean isSaved(List<String> keys, Job job) {
    boolean namesColumns = job.has(DATE_COLUMN) || job.has(COUNT_COLUMN);
    boolean hasOwnKeys = !Collections.disjoint(keys, List.of("name", "from", "unit", "by"));
    return keys.contains("days") && (keys.contains("format") || (hasOwnKeys && !namesColumns));
  }

  private static boolean isRecord(List<String> keys) {
    return !keys.contains("days") && (keys.contains("date") || keys.contains("timestamp"));
  }

  /** Any digit will do, so that a bad first date is named like the others. */
  private static boolean beginsWithDigit(String key) {
    return !key.isEmpty() && Character.isDigit(key.charAt(0));
  }

  /** Other services keep their records under "data" too. */
  private static @Nullable Activity parseReply(Document content, List<String> keys)
      throws IOException {
    if (Collections.disjoint(keys, GRAPHQL_KEYS)
        || !(keys.contains("errors")
            || content.head(CHARS_TO_LOOK_AT).contains("\"contribution"))) {
      return null;
    }
    GraphQlReply reply = GraphQlReply.parse(content);
    String error = reply.error().orElse(null);
    if (error != null) {
      throw new Unreadable("it is a GraphQL reply that failed: " + Wording.oneLine(error, 200));
    }
    Activity calendar = Checks.asStated(reply.calendar());
    if (calendar.known() == null) {
      return null;
    }
    Checks.requireEveryDay(calendar, calendar.known());
    return calendar;
  }

  /** Of the top-level object, or of the first in a list. */
  private static List<String> firstKeys(Json json) throws IOException {
    List<String> keys = new ArrayList<>();
    if (json.isArray() && !(json.nextElement() && json.isObject())) {
      return keys;
    }
    while (keys.size() < KEYS_TO_LOOK_AT && json.nextField()) {
      keys.add(json.field());
      json.skip();
    }
    return keys;
  }
}
