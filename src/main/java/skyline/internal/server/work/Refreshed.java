package skyline.internal.server.work;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Ticker;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import skyline.internal.server.http.Refusal;

/** Keeps what is fetched: one fetch for many callers, and the last good copy while fetches fail. */
final class Refreshed<K, V> {
  /** A little under the two seconds that are promised. */
  static final Duration BRIEF_WAIT = Duration.ofMillis(1700);

  private static final Duration MOST_STALE = Duration.ofDays(1);
  private static final Duration STALE_LIFE = Duration.ofMinutes(1);
  private static final Duration FAULT_LIFE = Duration.ofSeconds(10);

  private final Duration refresh;
  private final Duration mostWaitIfStale;
  private final Ticker ticker;
  private final Cache<K, Copy<V>> copies;
  private final Cache<K, Refusal> faults;
  private final Map<K, CompletableFuture<Copy<V>>> underWay = new HashMap<>();

  /** A value, and the ticker's time when it was asked for. */
  record Copy<V>(V value, long fetchedAt) {}

  Refreshed(
      Duration refresh,
      Duration mostWaitIfStale,
      Ticker ticker,
      long mostBytes,
      ToIntFunction<V> bytes) {
    this.refresh = refresh;
    this.mostWaitIfStale = mostWaitIfStale;
    this.ticker = ticker;
    copies =
        Caffeine.newBuilder()
            .ticker(ticker)
            .expireAfterWrite(Collections.max(List.of(refresh, MOST_STALE)))
            .maximumWeight(mostBytes)
            .weigher((K key, Copy<V> copy) -> bytes.applyAsInt(copy.value()))
            .build();
    faults =
        Caffeine.newBuilder()
            .ticker(ticker)
            .expireAfterWrite(Collections.min(List.of(refresh, FAULT_LIFE)))
            .maximumSize(1000)
            .build();
  }

  /** For how long what is made of the copy may be kept. */
  Duration lifeOf(Copy<V> copy) {
    Duration left = freshnessOf(copy);
    return left.toSeconds() > 0 ? left : Collections.min(List.of(refresh, STALE_LIFE));
  }

  private Duration freshnessOf(Copy<V> copy) {
    return refresh.minusNanos(ticker.read() - copy.fetchedAt());
  }

  /** The fetch must only start its work, and fail with a {@link Refusal}. */
  synchronized CompletableFuture<Copy<V>> get(K key, Supplier<CompletableFuture<V>> fetch) {
    Copy<V> held = copies.getIfPresent(key);
    Refusal fault = faults.getIfPresent(key);
    if (held != null && (fault != null || freshnessOf(held).toNanos() > 0)) {
      return CompletableFuture.completedFuture(held);
    }
    if (fault != null) {
      return CompletableFuture.failedFuture(fault);
    }
    CompletableFuture<Copy<V>> result = underWay.get(key);
    return result == null ? start(key, held, fetch) : result;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The result has every outcome.
  private CompletableFuture<Copy<V>> start(
      K key, @Nullable Copy<V> stale, Supplier<CompletableFuture<V>> fetch) {
    long now = ticker.read();
    CompletableFuture<V> fetching = fetch.get();
    CompletableFuture<Copy<V>> result = new CompletableFuture<>();
    underWay.put(key, result);
    if (stale != null) {
      result.completeOnTimeout(stale, mostWaitIfStale.toMillis(), TimeUnit.MILLISECONDS);
    }
    fetching.whenComplete(
        (value, fault) -> {
          if (fault == null) {
            result.complete(keep(key, new Copy<>(value, now)));
            return;
          }
          Refusal refusal = remember(key, Refusal.of(fault));
          if (stale != null && refusal.isPassing()) {
            result.complete(stale);
          } else {
            result.completeExceptionally(refusal);
          }
        });
    return result;
  }

  private synchronized Copy<V> keep(K key, Copy<V> copy) {
    underWay.remove(key);
    copies.put(key, copy);
    return copy;
  }

  private synchronized Refusal remember(K key, Refusal refusal) {
    underWay.remove(key);
    if (!refusal.isPassing()) {
      copies.invalidate(key);
    }
    // One with no cause, as of a full queue, says nothing of the source.
    if (!refusal.isPassing() || refusal.getCause() != null) {
      faults.put(key, refusal);
    }
    return refusal;
  }

  void drop(Predicate<V> isGone) {
    copies.asMap().values().removeIf(copy -> isGone.test(copy.value()));
  }
}
