package skyline.internal.source.format;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.date.DateReader;
import skyline.internal.source.text.Document;
import skyline.internal.source.text.Json;
import skyline.internal.source.text.JsonValue;
import skyline.internal.source.text.Unreadable;

/** A reply of GitHub's GraphQL API, or any part of one that holds the calendar. */
public final class GraphQlReply {
  private static final int MOST_ERRORS = 20;
  private static final int MOST_YEARS = 10_000;

  private final DayList days = new DayList(DateReader.asWritten());
  private final List<String> errorTypes = new ArrayList<>();
  private @Nullable String errorMessage;
  private @Nullable Set<Integer> years;
  private @Nullable String login;
  private @Nullable Amount statedTotal;
  private int totalsStated;

  private GraphQlReply(Json json) throws IOException {
    json.requireObject();
    search(json);
    json.requireEnd();
  }

  public static GraphQlReply parse(Document content) throws IOException {
    return Json.read(content, GraphQlReply::new);
  }

  public boolean hasError(String typePrefix) {
    return errorTypes.stream().anyMatch(type -> type.startsWith(typePrefix));
  }

  /** The first error's own words, if there is an error. */
  public Optional<String> error() {
    return Optional.ofNullable(errorMessage).or(() -> errorTypes.stream().findFirst());
  }

  public String login() throws Unreadable {
    if (login == null) {
      throw new Unreadable("it names no user");
    }
    return login;
  }

  public Set<Integer> years() throws Unreadable {
    if (years == null) {
      throw new Unreadable("it lists no years");
    }
    return years;
  }

  public Activity calendar() throws Unreadable {
    Activity calendar =
        new Activity(days.counts, "a GraphQL reply").named(requireNonNullElse(login, ""));
    // A saved query may hold several calendars that overlap, and then their totals say nothing.
    return Checks.againstTotal(calendar, totalsStated == 1 ? statedTotal : null);
  }

  /** Queries may alias and nest their fields, so the calendar is looked for at any depth. */
  private void search(Json json) throws IOException {
    while (json.nextField()) {
      switch (json.isNull() ? "" : json.field()) {
        case "errors" -> json.forEach(this::note);
        case "login" -> login = requireNonNullElse(login, json.text());
        case "contributionYears" -> readYears(json);
        case "totalContributions" -> {
          statedTotal = Amount.of(json.value().wholeNumber());
          totalsStated++;
        }
        case "weeks" -> readWeeks(json);
        case "contributionDays" -> days.addAll(json);
        default -> {
          if (json.isObject()) {
            search(json);
          } else {
            json.skip();
          }
        }
      }
    }
  }

  private void readWeeks(Json json) throws IOException {
    json.requireArray();
    while (json.nextElement()) {
      json.requireObject();
      search(json);
    }
  }

  private void readYears(Json json) throws IOException {
    years = requireNonNullElse(years, new HashSet<>());
    for (JsonValue year : json.value().entries()) {
      if (year.count() >= MOST_YEARS) {
        throw year.refusal("is not a year");
      }
      years.add(year.count());
    }
  }

  private void note(JsonValue error) throws Unreadable {
    errorMessage = errorMessage == null ? error.textOf("message") : errorMessage;
    if (errorTypes.size() < MOST_ERRORS) {
      errorTypes.add(requireNonNullElse(error.textOf("type"), "an unnamed error"));
    }
  }
}
