package skyline.internal.server;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import skyline.internal.server.access.VisitorJob;
import skyline.internal.server.access.VisitorJob.Subject;
import skyline.internal.server.http.Body;
import skyline.internal.server.http.Budget;
import skyline.internal.server.http.Exchange;
import skyline.internal.server.http.Refusal;

/** Sends each request to what answers it. */
final class Router extends Handler.Abstract.NonBlocking {
  private static final String HEALTH = "/-/health";
  private static final String METRICS = "/-/metrics";

  /** The studio puts one of these before an address. */
  private static final String CITY = "/-/city/";

  private static final String DOWNLOAD = "/-/download/";

  private final Location location;
  private final JobChecker jobs;
  private final JobReplies replies;
  private final Errors errors;
  private final Metrics metrics;
  private final Budget budget;
  private final StudioPages studio;

  Router(
      Location location,
      JobChecker jobs,
      JobReplies replies,
      Errors errors,
      Metrics metrics,
      Budget budget,
      StudioPages studio) {
    this.location = location;
    this.jobs = jobs;
    this.replies = replies;
    this.errors = errors;
    this.metrics = metrics;
    this.budget = budget;
    this.studio = studio;
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // Its fault is what is sent.
  public boolean handle(Request request, Response response, Callback done) {
    Exchange exchange = new Exchange(request, response, done, budget);
    String path = requireNonNullElse(request.getHttpURI().getDecodedPath(), "");
    // An address that has passed before costs less to answer than to hand to another thread.
    Executor executor = jobs.hasPassed(request.getHttpURI()) ? Runnable::run : request.getContext();
    CompletableFuture.completedFuture(path)
        .thenComposeAsync(asked -> answer(exchange, asked), executor)
        .exceptionally(
            fault -> {
              errors.send(exchange, fault, path.startsWith(CITY));
              return null;
            })
        .exceptionally(
            fault -> {
              exchange.abort(fault);
              return null;
            });
    return true;
  }

  private CompletableFuture<Void> answer(Exchange exchange, String path) {
    Request request = exchange.request();
    // A load balancer calls by any name, and learns nothing here.
    if (!path.equals(HEALTH) && !location.answersTo(Request.getServerName(request))) {
      throw new Refusal(
          HttpStatus.MISDIRECTED_REQUEST_421,
          "this server does not answer to that host; its operator can name it in --public-url");
    }
    // Only as spelt, so that a proxy's rule for the metrics holds.
    if (List.of("/", HEALTH, METRICS).contains(request.getHttpURI().getPath())) {
      requireMethod(exchange, false);
      answerOwn(exchange, path);
      return CompletableFuture.completedFuture(null);
    }
    String prefix = path.startsWith(CITY) ? CITY : path.startsWith(DOWNLOAD) ? DOWNLOAD : "/";
    VisitorJob job =
        jobs.get(
            request.getHttpURI(),
            path.startsWith(prefix) ? path.substring(prefix.length()) : path,
            prefix.equals(CITY));
    requireMethod(exchange, job.subject() == Subject.UPLOAD);
    if (location.isPublic()
        && (job.subject() == Subject.PROFILE || job.subject() == Subject.DEMO)) {
      exchange.set("Access-Control-Allow-Origin", "*");
    }
    return replies.send(exchange, job, prefix.equals(DOWNLOAD));
  }

  private void answerOwn(Exchange exchange, String path) {
    if (!path.equals("/")) {
      exchange.keepFor(Duration.ZERO);
      exchange.send(HttpStatus.OK_200, Body.text(path.equals(HEALTH) ? "ok\n" : metrics.text()));
      return;
    }
    exchange.set("Cache-Control", "no-cache");
    exchange.set("X-Frame-Options", "SAMEORIGIN");
    StudioPages.Tagged page = studio.forRequest(exchange.request());
    exchange.varyBy("Accept-Language");
    exchange.set("ETag", page.etag());
    if (exchange.holds(page.etag())) {
      exchange.sendNotModified();
    } else {
      exchange.send(HttpStatus.OK_200, page.body());
    }
  }

  private static void requireMethod(Exchange exchange, boolean takesFile) {
    List<String> allowed = takesFile ? List.of("POST") : List.of("GET", "HEAD");
    if (!allowed.contains(exchange.request().getMethod())) {
      exchange.set("Allow", String.join(", ", allowed));
      throw new Refusal(
          HttpStatus.METHOD_NOT_ALLOWED_405,
          takesFile
              ? "POST the calendar's file to this address"
              : "GET this address, or POST a file to /-/file.svg");
    }
  }
}
