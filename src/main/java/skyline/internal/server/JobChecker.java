package skyline.internal.server;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import org.eclipse.jetty.http.HttpURI;
import skyline.internal.engine.Engine;
import skyline.internal.engine.Run;
import skyline.internal.server.access.Address;
import skyline.internal.server.access.Rules;
import skyline.internal.server.access.VisitorJob;

/** Checks an address, its options and its format, and remembers the addresses that passed. */
final class JobChecker {
  private final Rules rules;
  private final Engine engine;
  private final List<String> hosts;
  private final Cache<String, VisitorJob> passed = Caffeine.newBuilder().maximumSize(500).build();

  JobChecker(Rules rules, Engine engine, List<String> hosts) {
    this.rules = rules;
    this.engine = engine;
    this.hosts = hosts;
  }

  boolean hasPassed(HttpURI asked) {
    return passed.getIfPresent(key(asked)) != null;
  }

  private static String key(HttpURI asked) {
    return String.valueOf(asked.getPathQuery());
  }

  /** The path is what follows any prefix of the studio's. */
  VisitorJob get(HttpURI asked, String path, boolean forStudio) {
    String key = key(asked);
    VisitorJob job = passed.getIfPresent(key);
    if (job == null) {
      String query = requireNonNullElse(asked.getQuery(), "");
      job = rules.job(Address.parse(path, hosts), query, forStudio);
      try (Run run = engine.run(job.plan())) {
        run.check(job.format().extension());
      }
      // An upload's options may name its columns and values.
      if (job.subject() != VisitorJob.Subject.UPLOAD) {
        passed.put(key, job);
      }
    }
    return job;
  }
}
