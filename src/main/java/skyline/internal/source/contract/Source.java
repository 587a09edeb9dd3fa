package skyline.internal.source.contract;

import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;

/** Somewhere that counts come from. Making one reads nothing and sends nothing. */
public interface Source {
  /** Gives every count that is asked for, or fails: a day that is left out is an idle day. */
  Activity read(SourceRequest request);

  /** Throws a {@code Misuse} if it is known beforehand that the request has no answer. */
  default void check(SourceRequest request) {}

  /** Whether it may be able to split its counts by that key. Reading it settles the matter. */
  default boolean splitsBy(String key) {
    return false;
  }

  /** Whether the source has an end of its own, so that with no period all of it is drawn. */
  default boolean isFinite() {
    return false;
  }

  /** The same for two sources that are one account or one file. Asking may take a request. */
  default Object identity() {
    return this;
  }

  /** Today's date as this source counts days. */
  default LocalDate today(Clock clock) {
    // The later of the two: a commit falls on its own zone's day, and other work on UTC's.
    LocalDate local = LocalDate.now(clock);
    LocalDate utc = LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
    return local.isAfter(utc) ? local : utc;
  }
}
