package skyline.internal.server;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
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
  private final Cache<List<Object>, VisitorJob> passed =
      Caffeine.newBuilder().maximumSize(500).build();

  JobChecker(Rules rules, Engine engine, List<String> hosts) {
    this.rules = rules;
    this.engine = engine;
    this.hosts = hosts;
  }

  VisitorJob get(String path, String query, boolean forStudio) {
    List<Object> key = List.of(path, query, forStudio);
    VisitorJob job = passed.getIfPresent(key);
    if (job == null) {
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
