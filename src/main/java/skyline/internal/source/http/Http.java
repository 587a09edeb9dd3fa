package skyline.internal.source.http;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import javax.net.ssl.SSLPeerUnverifiedException;
import okhttp3.HttpUrl;
import okhttp3.Request;
import okhttp3.Response;
import okio.BufferedSource;
import skyline.internal.calendar.Wording;
import skyline.internal.job.Policy;
import skyline.internal.report.Cancellation;
import skyline.internal.report.Failure;
import skyline.internal.report.Reasons;
import skyline.internal.report.Reporter;

/**
 * Sends requests, riding out passing faults. OkHttp drops the {@code Authorization} header on any
 * redirect to another scheme, host or port.
 */
public final class Http implements AutoCloseable {
  private static final int MOST_MEGABYTES = 16;
  private static final long MOST_BYTES = (long) MOST_MEGABYTES << 20;
  private static final Duration WAIT_WORTH_A_WARNING = Duration.ofSeconds(5);

  private final Clock clock;
  private final RetryPolicy retryPolicy;
  private final Reporter reporter;
  private final Proxies proxies;
  private final Cancellation stop = new Cancellation();
  private final Calls calls;

  public Http(
      Clients clients, Policy policy, Clock clock, RetryPolicy retryPolicy, Reporter reporter) {
    this.clock = clock;
    this.retryPolicy = retryPolicy;
    this.reporter = reporter;
    proxies = new Proxies(policy.environment());
    calls = new Calls(clients, policy, proxies, retryPolicy.perAttempt(), stop);
  }

  public Reply send(Request request) {
    return send(request, reply -> false, Reply::isPassingFault);
  }

  /**
   * Gives the last reply, whatever its status, unless that is a rate limit.
   *
   * @param isHiddenRateLimit knows the rate limits that an API reports with a status of 200
   * @param isWorthRepeating knows the faults that another attempt may not meet
   */
  public Reply send(
      Request request, Predicate<Reply> isHiddenRateLimit, Predicate<Reply> isWorthRepeating) {
    String host = describe(request.url());
    Duration left = retryPolicy.inAll();
    for (int attempt = 1; ; attempt++) {
      Instant start = clock.instant();
      Duration wait = retryPolicy.firstBackoff().multipliedBy(1L << (attempt - 1));
      boolean isLast = attempt == retryPolicy.attempts();
      try {
        Reply reply = exchange(request, host);
        left = left.minus(Duration.between(start, clock.instant()));
        if (reply.isRateLimit() || isHiddenRateLimit.test(reply)) {
          wait = longer(wait, reply.timeToLift(clock.instant()));
          announceRateLimit(host, wait, isLast || wait.compareTo(left) > 0);
        } else {
          wait = longer(wait, reply.retryAfter(clock.instant()).orElse(wait));
          if (!isWorthRepeating.test(reply) || isLast || wait.compareTo(left) > 0) {
            return reply;
          }
        }
      } catch (IOException e) {
        stop.check();
        left = left.minus(Duration.between(start, clock.instant()));
        if (isLasting(e) || isLast || wait.compareTo(left) > 0) {
          throw new Failure(explain(e, host), e);
        }
      }
      sleep(wait);
      left = left.minus(wait);
    }
  }

  /** One attempt at a reply of any length, which the caller reads. It follows no redirect. */
  public Response open(Request request) {
    try {
      return calls.open(request);
    } catch (IOException e) {
      stop.check();
      throw new Failure(explain(e, describe(request.url())), e);
    }
  }

  private Reply exchange(Request request, String host) throws IOException {
    Request named = request.newBuilder().header("User-Agent", "skyline").build();
    try (Response response = calls.execute(named)) {
      BufferedSource body = response.body().source();
      if (response.body().contentLength() > MOST_BYTES || body.request(MOST_BYTES + 1)) {
        throw new Failure(
            "the reply from " + host + " is past the limit of " + MOST_MEGABYTES + " MB");
      }
      List<HttpUrl> visited = new ArrayList<>();
      for (Response step = response; step != null; step = step.priorResponse()) {
        visited.add(step.request().url());
      }
      return new Reply(response.code(), response.headers(), body.readByteArray(), visited);
    }
  }

  /** Whether no network could read a request: it is encrypted, or never leaves this machine. */
  public boolean isPrivate(HttpUrl url) {
    return url.isHttps()
        || (isLoopback(url) && proxies.toward(url).map(Http::isLoopback).orElse(true));
  }

  private static boolean isLoopback(HttpUrl url) {
    return url.host().matches("localhost|::1|127(\\.\\d{1,3}){3}");
  }

  /** Ends the requests and the waits that are under way, from any thread. */
  @Override
  public void close() {
    stop.cancel();
  }

  private void announceRateLimit(String host, Duration wait, boolean givingUp) {
    long seconds = wait.plusMillis(999).toSeconds();
    String span =
        seconds < 120
            ? Wording.counted(seconds, "second")
            : Wording.counted((seconds + 59) / 60, "minute");
    if (givingUp) {
      LocalTime lifts =
          LocalTime.now(clock).plus(wait).plusSeconds(59).truncatedTo(ChronoUnit.MINUTES);
      throw new Failure(
          "the rate limit of " + host + " lifts in " + span + ": try again at " + lifts);
    }
    if (wait.compareTo(WAIT_WORTH_A_WARNING) >= 0) {
      reporter.warn("waiting " + span + " for the rate limit of " + host);
    }
  }

  /** Faults that another attempt, a moment later, would only meet again. */
  private static boolean isLasting(IOException fault) {
    return fault instanceof InterruptedIOException || isUnreachable(fault) || isUntrusted(fault);
  }

  private static boolean isUnreachable(IOException fault) {
    return fault instanceof UnknownHostException
        || fault instanceof ConnectException
        || fault instanceof NoRouteToHostException;
  }

  private static boolean isUntrusted(IOException fault) {
    return fault instanceof SSLPeerUnverifiedException
        || fault.getCause() instanceof CertificateException;
  }

  private static String explain(IOException fault, String host) {
    if (fault instanceof InterruptedIOException) {
      return host + " timed out: check the network, or try again later";
    }
    if (isUnreachable(fault)) {
      return "cannot reach " + host + ": check the network and the address, or try `demo`";
    }
    if (isUntrusted(fault)) {
      String advice = "add its authority to Java's trust store";
      return "the certificate of " + host + " is not trusted: " + advice;
    }
    String reason = Wording.oneLine(Reasons.of(fault), 100);
    return "the connection to " + host + " failed (" + reason + "): try again later";
  }

  private String describe(HttpUrl url) {
    return hostOf(url)
        + proxies.toward(url).map(proxy -> " (through the proxy " + hostOf(proxy) + ")").orElse("");
  }

  public static boolean isSameOrigin(HttpUrl one, HttpUrl other) {
    return one.isHttps() == other.isHttps() && hostOf(one).equals(hostOf(other));
  }

  /** The host, with its port unless that is the usual one. */
  public static String hostOf(HttpUrl url) {
    return url.host() + (url.port() == HttpUrl.defaultPort(url.scheme()) ? "" : ":" + url.port());
  }

  private static Duration longer(Duration one, Duration other) {
    return one.compareTo(other) >= 0 ? one : other;
  }

  private void sleep(Duration wait) {
    try {
      retryPolicy.sleeper().sleep(stop, wait);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }
}
