package skyline.internal.source.forge.github.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.Request;
import okhttp3.RequestBody;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.source.forge.site.Site;
import skyline.internal.source.format.GraphQlReply;
import skyline.internal.source.http.Http;
import skyline.internal.source.http.Reply;
import skyline.internal.source.text.Document;
import skyline.internal.source.text.Unreadable;

/** Sends queries to GitHub's GraphQL API with a token, and knows its faults. */
public final class GraphQlClient {
  private static final String OWNER = "query { viewer { login } }";
  private static final MediaType MEDIA_TYPE = MediaType.get("application/json");
  private static final String ADVICE = "try again, or unset the token to use the public calendar";

  private final Site site;
  private final HttpUrl endpoint;
  private final Token token;
  private final Http http;
  private final Points budget = new Points();

  /** Takes the answer from a reply whose HTTP status is a success. */
  public interface ReplyReader<T> {
    T from(Reply reply) throws IOException;
  }

  public GraphQlClient(Site site, HttpUrl endpoint, Token token, Http http) {
    this.site = site;
    this.endpoint = endpoint;
    this.token = token;
    this.http = http;
  }

  /** Not always a user's login: an app's ends in "[bot]". */
  public String tokenOwner() {
    return ask(OWNER, Map.of(), false, reply -> checked(reply, "@").login()).orElseThrow();
  }

  /**
   * Every exchange passes through here, so that no failure can carry the token out.
   *
   * @param canAskLess whether to answer empty, at once, if the query is too much work for GitHub.
   *     Each timeout costs rate limit, so such a query is not repeated
   */
  public <T> Optional<T> ask(
      String query, Map<String, Object> variables, boolean canAskLess, ReplyReader<T> reading) {
    try {
      Reply reply =
          http.send(
              request(query, variables),
              GraphQlClient::isRateLimit,
              fault -> isTimeout(fault) ? !canAskLess : fault.isPassingFault());
      budget.note(reply);
      if (canAskLess && (isTimeout(reply) || hasError(reply, "RESOURCE_LIMITS_EXCEEDED"))) {
        return Optional.empty();
      }
      if (reply.status() == 401 || reply.status() == 403) {
        throw new TokenRejected(site, token);
      }
      if (!reply.isSuccess()) {
        throw new Site(endpoint).refusal(reply);
      }
      return Optional.of(reading.from(reply));
    } catch (TokenRejected e) {
      throw e;
    } catch (IOException e) {
      throw token.hiddenIn(site.unreadable(e, ADVICE));
    } catch (Failure e) {
      throw token.hiddenIn(e);
    }
  }

  /** The reply about {@code login}, if it reports no error. */
  public GraphQlReply checked(Reply reply, String login) throws IOException {
    GraphQlReply answer = GraphQlReply.parse(new Document(reply.body()));
    if (answer.hasError("NOT_FOUND")) {
      throw Login.unknown(login, site);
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

  public Points budget() {
    return budget;
  }

  public String description() {
    return "GitHub's API, with " + token;
  }

  private Request request(String query, Map<String, Object> variables) throws IOException {
    RequestBody content =
        RequestBody.create(
            JSON.std.asBytes(Map.of("query", query, "variables", variables)), MEDIA_TYPE);
    return token.sign(new Request.Builder().url(endpoint).post(content).build(), site, http);
  }

  /** GitHub reports a query that it gave up on in any of these ways, the last with status 200. */
  private static boolean isTimeout(Reply reply) {
    return Set.of(500, 502, 504).contains(reply.status())
        || new String(reply.body(), UTF_8)
            .contains("Something went wrong while executing your query");
  }

  private static boolean isRateLimit(Reply reply) {
    return hasError(reply, "RATE_LIMIT")
        || new String(reply.body(), UTF_8).contains("secondary rate limit");
  }

  private static boolean hasError(Reply reply, String typePrefix) {
    try {
      return reply.isSuccess()
          && GraphQlReply.parse(new Document(reply.body())).hasError(typePrefix);
    } catch (IOException e) {
      // Reported when the reply is read for its answer.
      return false;
    }
  }
}
