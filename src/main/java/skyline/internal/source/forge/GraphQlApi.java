package skyline.internal.source.forge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.Request;
import okhttp3.RequestBody;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.source.format.Content;
import skyline.internal.source.format.GraphQlReply;
import skyline.internal.source.format.Parsed;
import skyline.internal.source.format.Unreadable;
import skyline.internal.source.http.Http;
import skyline.internal.source.http.Reply;

/** GitHub's GraphQL API, which needs a token. */
final class GraphQlApi implements GitHubRoute {
  private static final String OWNER = "query { viewer { login } }";
  private static final String YEARS =
      "query($login: String!) { user(login: $login) { contributionsCollection { contributionYears } } }";
  private static final String DAYS =
      "query($login: String!, $from: DateTime!, $to: DateTime!) { user(login: $login) { login"
          + " contributionsCollection(from: $from, to: $to) { contributionCalendar {"
          + " totalContributions weeks { contributionDays { date contributionCount } } } } } }";

  private static final MediaType JSON = MediaType.get("application/json");
  private static final String ADVICE = "try again, or unset the token to use the public calendar";

  /** A gateway's timeout on a quarter or less is an outage, and not too much work. */
  private static final int QUARTER_DAYS = 92;

  private static final int WEEK_DAYS = 7;

  private final Site site;
  private final HttpUrl endpoint;
  private final Token token;
  private final Http http;

  GraphQlApi(Site site, HttpUrl endpoint, Token token, Http http) {
    this.site = site;
    this.endpoint = endpoint;
    this.token = token;
    this.http = http;
  }

  private interface Exchange<T> {
    T run() throws IOException;
  }

  String tokenOwner() {
    return guarded(
        () -> {
          String login = answer(post(OWNER, Map.of()), "@").login();
          if (!Login.isValid(login)) {
            throw new Unreadable(Wording.quoted(login) + " is not a login");
          }
          return login;
        });
  }

  @Override
  public Set<Integer> years(String login) {
    return guarded(() -> answer(post(YEARS, Map.of("login", login)), login).years());
  }

  @Override
  public Parsed days(String login, DateRange range) {
    return guarded(() -> daysOrHalves(login, range));
  }

  private Parsed daysOrHalves(String login, DateRange range) throws IOException {
    Reply reply =
        post(
            DAYS,
            Map.of(
                "login",
                login,
                "from",
                range.first() + "T00:00:00Z",
                "to",
                range.last() + "T23:59:59Z"));
    boolean timedOut = reply.status() == 502 || reply.status() == 504;
    if ((timedOut && range.length() > QUARTER_DAYS)
        || (hasError(reply, "RESOURCE_LIMITS_EXCEEDED") && range.length() > WEEK_DAYS)) {
      return inHalves(login, range);
    }
    Parsed calendar = answer(reply, login).calendar();
    calendar.requireEveryDay(range);
    return calendar;
  }

  private Parsed inHalves(String login, DateRange range) throws IOException {
    LocalDate middle = range.first().plusDays(range.length() / 2);
    DateRange early = new DateRange(range.first(), middle.minusDays(1));
    DateRange late = new DateRange(middle, range.last());
    Parsed first = daysOrHalves(login, early);
    Parsed second = daysOrHalves(login, late);
    Tally counts = first.counts().within(early);
    counts.addAll(second.counts().within(late));
    List<String> doubts = Stream.concat(first.doubts().stream(), second.doubts().stream()).toList();
    return new Parsed(first.format(), first.name(), counts, doubts);
  }

  private Reply post(String query, Map<String, String> variables) throws IOException {
    if (!token.isWellFormed()) {
      throw new TokenRejected(site, token);
    }
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    try (JsonGenerator json = new JsonFactory().createGenerator(body)) {
      json.writeStartObject();
      json.writeStringField("query", query);
      json.writeObjectFieldStart("variables");
      for (Map.Entry<String, String> variable : variables.entrySet()) {
        json.writeStringField(variable.getKey(), variable.getValue());
      }
      json.writeEndObject();
      json.writeEndObject();
    }
    Request.Builder request =
        new Request.Builder().url(endpoint).post(RequestBody.create(body.toByteArray(), JSON));
    return http.send(token.sign(request).build(), GraphQlApi::isRateLimit);
  }

  private static boolean isRateLimit(Reply reply) {
    return hasError(reply, "RATE_LIMIT")
        || new String(reply.body(), UTF_8).contains("secondary rate limit");
  }

  private static boolean hasError(Reply reply, String typePrefix) {
    try {
      return reply.isSuccess()
          && GraphQlReply.parse(new Content(reply.body())).hasError(typePrefix);
    } catch (IOException e) {
      // Reported when the reply is read for its answer.
      return false;
    }
  }

  private GraphQlReply answer(Reply reply, String login) throws IOException {
    if (reply.status() == 401 || reply.status() == 403) {
      throw new TokenRejected(site, token);
    }
    if (!reply.isSuccess()) {
      throw new Site(endpoint).refusal(reply);
    }
    GraphQlReply answer = GraphQlReply.parse(new Content(reply.body()));
    if (answer.hasError("NOT_FOUND")) {
      throw site.noSuchUser(login);
    }
    if (answer.hasError("FORBIDDEN") || answer.hasError("INSUFFICIENT_SCOPES")) {
      throw new TokenRejected(site, token);
    }
    Optional<String> error = answer.error();
    if (error.isPresent()) {
      throw new Unreadable(Wording.oneLine(token.hiddenIn(error.get()), 200));
    }
    return answer;
  }

  /** Every exchange passes through here, so that no failure can carry the token out. */
  private <T> T guarded(Exchange<T> exchange) {
    try {
      return exchange.run();
    } catch (TokenRejected e) {
      throw e;
    } catch (IOException e) {
      throw token.hiddenIn(site.unreadable(e, ADVICE));
    } catch (Failure e) {
      throw token.hiddenIn(e);
    }
  }

  @Override
  public String description() {
    return "GitHub's API, with " + token;
  }
}
