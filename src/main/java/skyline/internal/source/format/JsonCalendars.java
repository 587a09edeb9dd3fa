package skyline.internal.source.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import skyline.internal.calendar.Wording;
import skyline.internal.source.contract.DayBoundary;

/** Tells the JSON formats apart by their top-level keys. */
public final class JsonCalendars {
  private static final int KEYS_TO_LOOK_AT = 100;
  private static final Set<String> GRAPHQL_KEYS =
      Set.of(
          "data",
          "errors",
          "user",
          "viewer",
          "contributionsCollection",
          "contributionCalendar",
          "weeks");

  private JsonCalendars() {}

  public static Parsed parse(Content content, DayBoundary boundary) throws IOException {
    List<String> keys = Json.read(content, JsonCalendars::firstKeys);
    if (keys.contains("week") && keys.contains("days")) {
      return Json.read(content, CommitActivity::parse);
    }
    if (Json.read(content, Json::isArray)) {
      return Json.readDated(content, boundary, DayList::parseList);
    }
    if (keys.contains("days") || keys.contains("format")) {
      return Json.readDated(content, null, SavedCalendar::parse);
    }
    if (keys.contains("date") || keys.contains("timestamp")) {
      return Json.readDated(content, boundary, DayList::parseLines);
    }
    if (keys.contains("contributions")) {
      return keys.contains("year")
          ? Json.read(content, SkylineArchive::parse)
          : Json.readDated(content, null, ContributionsApi::parse);
    }
    if (!keys.isEmpty() && DateReader.isUnixTime(keys.get(0))) {
      return Json.readDated(
          content,
          boundary,
          (json, dates) -> DayList.parseMap(json, dates, "a JSON map of Unix times"));
    }
    if (keys.isEmpty() || beginsWithDigit(keys.get(0))) {
      return GitLabCalendar.parse(content);
    }
    if (!Collections.disjoint(keys, GRAPHQL_KEYS)) {
      return wholeCalendar(GraphQlReply.parse(content));
    }
    throw unknownFormat();
  }

  /** Any digit will do, so that a bad first date is named like the others. */
  private static boolean beginsWithDigit(String key) {
    return !key.isEmpty() && Character.isDigit(key.charAt(0));
  }

  private static Parsed wholeCalendar(GraphQlReply reply) throws Unreadable {
    Optional<String> error = reply.error();
    if (error.isPresent()) {
      throw new Unreadable(
          "it is a GraphQL reply that failed: " + Wording.oneLine(error.get(), 200));
    }
    Parsed calendar = reply.calendar();
    calendar.requireEveryDay(calendar.counts().span().orElseThrow(JsonCalendars::unknownFormat));
    return calendar;
  }

  private static Unreadable unknownFormat() {
    return new Unreadable(
        "it is JSON in no calendar format that Skyline knows; a list of {\"date\", \"count\"} will do");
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
