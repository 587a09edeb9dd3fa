package skyline.internal.server.access;

import static skyline.internal.job.option.SourceOptions.DEMO;

import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import skyline.internal.job.Job;
import skyline.internal.job.Policy;

/**
 * What the operator chose.
 *
 * @param defaults the options that every request starts from
 * @param hasLocale whether the defaults' locale was given, even if it is the usual one
 * @param allowed logins and {@code org:NAME}s; with none, anybody is served
 * @param refresh how old a calendar may be
 */
public record ServerSettings(
    InetSocketAddress listen,
    @Nullable URI publicUrl,
    Job defaults,
    boolean hasLocale,
    List<String> allowed,
    @Nullable Path published,
    Duration refresh,
    boolean sharesPrivate,
    Map<String, String> environment,
    String version) {
  /** Whether it serves the demo in place of any forge. */
  public boolean isDemo() {
    return defaults.get(DEMO);
  }

  /** What a visitor's job may do. The only input that it can be given is the visitor's own file. */
  public Policy forVisitors() {
    return sharesPrivate
        ? Policy.restricted(
            environment,
            Policy.Permission.INPUT,
            Policy.Permission.TOKENS,
            Policy.Permission.PRIVATE_DATA)
        : Policy.restricted(environment, Policy.Permission.INPUT, Policy.Permission.TOKENS);
  }

  /** What reading a published source may do. With no programs, gh is never asked for a token. */
  public Policy forPublished() {
    return sharesPrivate
        ? Policy.trusting(environment, Policy.Permission.INPUT, Policy.Permission.PROGRAMS)
        : Policy.trusting(
            environment,
            Policy.Permission.INPUT,
            Policy.Permission.PROGRAMS,
            Policy.Permission.PRIVATE_DATA);
  }
}
