package skyline.internal.source.http;

import java.time.Duration;
import skyline.internal.report.Cancellation;

/**
 * How long to keep trying.
 *
 * @param perAttempt for one whole exchange, so that a reply that drips ends as one that stalls does
 * @param inAll the deadline for one request's attempts and waits together
 * @param firstBackoff doubled after each failed attempt
 */
public record RetryPolicy(
    int attempts, Duration perAttempt, Duration inAll, Duration firstBackoff, Sleeper sleeper) {
  /** GitHub itself gives up on a query after 10 s, and its short rate limits last a minute. */
  public static final RetryPolicy USUAL =
      new RetryPolicy(
          4,
          Duration.ofSeconds(20),
          Duration.ofSeconds(90),
          Duration.ofMillis(500),
          Cancellation::sleep);

  /** For a server, whose visitor would rather hear of a fault than wait it out. */
  public static final RetryPolicy BRIEF =
      new RetryPolicy(
          2,
          Duration.ofSeconds(12),
          Duration.ofSeconds(3),
          Duration.ofMillis(200),
          Cancellation::sleep);

  /** Lets time pass. */
  public interface Sleeper {
    void sleep(Cancellation stop, Duration wait) throws InterruptedException;
  }
}
