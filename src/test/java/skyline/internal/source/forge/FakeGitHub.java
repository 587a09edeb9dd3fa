package skyline.internal.source.forge;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.ToIntFunction;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mockwebserver3.Dispatcher;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import mockwebserver3.RecordedRequest;
import okhttp3.Headers;
import skyline.internal.calendar.DateRange;
import skyline.internal.source.format.Markup;

/** Serves made-up users on loopback: their calendars, their lists of work, and their teams. */
public final class FakeGitHub extends Dispatcher implements AutoCloseable {
  public static final String TOKEN = "made-up-token-0123456789";

  private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

  /** It would warn of each connection that a failed load hangs up unused. */
  private static final Logger SERVER_LOG = Logger.getLogger(MockWebServer.class.getName());

  public final List<RecordedRequest> requests = new CopyOnWriteArrayList<>();
  public final List<MockResponse> faults = new CopyOnWriteArrayList<>();
  public volatile ToIntFunction<LocalDate> countOn =
      day -> day.getYear() < 2023 ? 0 : day.getDayOfYear() % 5;
  List<Integer> years = List.of(2026, 2025, 2024, 2023, 2022);

  /** What the API adds to each day's count, as private work. */
  public int privateEachDay;

  public final FakeLists lists = new FakeLists();

  /** Listed for any organisation or team whose name begins with "acme". */
  public List<String> members = List.of("someone");

  /** How many of those, from the first, keep their membership private. */
  public int hidden;

  LocalDate lostDay = LocalDate.MIN;
  int points = 5000;
  int mostDays = 366;
  MockResponse tooMuchWork = error("RESOURCE_LIMITS_EXCEEDED", "Too much");

  private final MockWebServer server = new MockWebServer();

  public FakeGitHub() {
    SERVER_LOG.setLevel(Level.SEVERE);
    server.setDispatcher(this);
    try {
      server.start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public String url() {
    return "http://127.0.0.1:" + server.getPort();
  }

  static MockResponse ok(String body) {
    return new MockResponse(200, Headers.of(), Markup.json(body));
  }

  static MockResponse error(String type, String message) {
    return ok(
        "{'data':{'user':null},'errors':[{'type':'" + type + "','message':'" + message + "'}]}");
  }

  @Override
  public synchronized MockResponse dispatch(RecordedRequest request) {
    requests.add(request);
    if (!faults.isEmpty()) {
      return faults.remove(0);
    }
    return request.getMethod().equals("POST")
        ? graphQl(request).newBuilder().setHeader("x-ratelimit-remaining", --points).build()
        : get(request);
  }

  private MockResponse get(RecordedRequest request) {
    if (!request.getTarget().startsWith("/api/v3/orgs/acme")) {
      return page(request.getTarget());
    }
    String number = request.getUrl().queryParameter("page");
    int page = number == null ? 1 : Integer.parseInt(number);
    // The link leads to a dead port, as behind a proxy it may name a host that cannot be reached.
    String next = "<http://127.0.0.1:9/members?page=" + (page + 1) + ">; rel=\"next\"";
    return new MockResponse(
        200,
        page * 100 < members.size() ? Headers.of("Link", next) : Headers.of(),
        members.stream()
            .skip(request.getTarget().contains("public_members") ? hidden : 0)
            .skip((page - 1) * 100L)
            .limit(100)
            .map(login -> "{\"login\":\"" + login + "\",\"id\":1}")
            .collect(Collectors.joining(",", "[", "]")));
  }

  private MockResponse page(String target) {
    if (!target.contains("/someone")) {
      return new MockResponse(404, Headers.of(), "");
    }
    if (target.contains("tab=contributions")) {
      return ok(
          years.stream()
              .map(year -> "<a class='js-year-link'>" + year + "</a>")
              .collect(Collectors.joining()));
    }
    return ok(Markup.page("SomeOne", daysIn(target)));
  }

  private MockResponse graphQl(RecordedRequest request) {
    String body = request.getBody().utf8();
    if (!("Bearer " + TOKEN).equals(request.getHeaders().get("Authorization"))) {
      return new MockResponse(401, Headers.of(), "");
    }
    if (body.contains("viewer")) {
      return ok("{'data':{'viewer':{'login':'someone'}}}");
    }
    if (!body.toLowerCase(Locale.ROOT).contains("\"someone")) {
      return error("NOT_FOUND", "Could not resolve");
    }
    if (body.contains("contributionYears")) {
      return ok(
          "{'data':{'user':{'contributionsCollection':{'contributionYears':" + years + "}}}}");
    }
    if (body.contains("commitContributionsByRepository")) {
      return lists.answer(body);
    }
    Map<LocalDate, Integer> days = daysIn(body);
    days.replaceAll((day, count) -> count + privateEachDay);
    return days.size() > mostDays ? tooMuchWork : ok(Markup.graphQl("SomeOne", days));
  }

  /** The days between the two dates that a request names. */
  private Map<LocalDate, Integer> daysIn(String request) {
    List<LocalDate> ends =
        DATE.matcher(request)
            .results()
            .map(date -> LocalDate.parse(date.group()))
            .sorted()
            .toList();
    Map<LocalDate, Integer> days = new TreeMap<>();
    new DateRange(ends.get(0), ends.get(1))
        .days()
        .forEach(day -> days.put(day, countOn.applyAsInt(day)));
    days.remove(lostDay);
    return days;
  }

  @Override
  public void close() {
    server.close();
  }
}
