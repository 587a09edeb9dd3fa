package skyline.internal.source.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import okhttp3.Headers;
import okhttp3.HttpUrl;

/**
 * A whole HTTP reply.
 *
 * @param visited every address that was asked on the way to it, by redirects too
 */
public record Reply(int status, Headers headers, byte[] body, List<HttpUrl> visited) {
  private static final Duration UNSTATED_WAIT = Duration.ofMinutes(1);

  public boolean isSuccess() {
    return status / 100 == 2;
  }

  public boolean isPassingFault() {
    return status == 408 || (status / 100 == 5 && status != 501);
  }

  boolean isRateLimit() {
    boolean isQuotaSpent = "0".equals(headers.get("x-ratelimit-remaining"));
    return status == 429
        || (status == 403
            && (headers.get("retry-after") != null
                || isQuotaSpent
                || new String(body, UTF_8).contains("rate limit")));
  }

  /** How long a rate limit lasts. */
  Duration timeToLift(Instant now) {
    return retryAfter(now).or(() -> timeToReset(now)).orElse(UNSTATED_WAIT);
  }

  Optional<Duration> retryAfter(Instant now) {
    return number("retry-after")
        .map(Duration::ofSeconds)
        .or(() -> Optional.ofNullable(headers.getInstant("retry-after")).map(at -> until(at, now)));
  }

  /** Replies state the hourly quota's reset even when another limit is what was hit. */
  private Optional<Duration> timeToReset(Instant now) {
    return number("x-ratelimit-reset")
        .or(() -> number("ratelimit-reset"))
        .filter(unused -> number("x-ratelimit-remaining").orElse(0L) == 0)
        .map(seconds -> until(Instant.ofEpochSecond(seconds), now));
  }

  public Optional<Long> number(String header) {
    return Optional.ofNullable(headers.get(header))
        .filter(value -> value.matches("\\d{1,10}"))
        .map(Long::parseLong);
  }

  private static Duration until(Instant moment, Instant now) {
    return moment.isAfter(now) ? Duration.between(now, moment) : Duration.ZERO;
  }
}
