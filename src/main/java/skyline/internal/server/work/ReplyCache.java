package skyline.internal.server.work;

import static java.nio.charset.StandardCharsets.UTF_8;
import static skyline.internal.job.option.PictureOptions.FRAMES;
import static skyline.internal.job.option.PictureOptions.SIZE;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import skyline.internal.engine.Engine;
import skyline.internal.job.value.FileKind;
import skyline.internal.server.access.VisitorJob;
import skyline.internal.server.http.Body;

/** Makes each reply once, however many ask for it, and keeps those that are asked for most. */
public final class ReplyCache {
  private static final long MOST_BYTES = 64_000_000;
  private static final int OTHER_BYTES = 1024;

  /** Past either, a drawing takes seconds, or too much memory to run beside others like it. */
  private static final long MOST_QUICK_PIXELS = 2_100_000;

  private static final long MOST_QUICK_BLOCKS = 8000;

  private final Engine engine;
  private final Queues queues;
  private final VisitorReader reader;
  private final Map<String, Making> underWay = new HashMap<>();
  private final Cache<String, Body> made =
      Caffeine.newBuilder()
          .maximumWeight(MOST_BYTES)
          .weigher((String tag, Body body) -> body.weight() + OTHER_BYTES)
          .build();

  public ReplyCache(Engine engine, Queues queues, CalendarCache calendars) {
    this.engine = engine;
    this.queues = queues;
    reader = calendars.reader;
  }

  /** Weak, since drivers differ in their pixels, and a reply may be gzipped. */
  public static String etag(VisitorJob job, Reading reading) {
    return etag((reading.digest() + job.identity()).getBytes(UTF_8));
  }

  public static String etag(byte[] content) {
    return "W/\"" + DigestUtils.sha256Hex(content).substring(0, 32) + '"';
  }

  public @Nullable Body find(String etag) {
    return made.getIfPresent(etag);
  }

  public Making get(VisitorJob job, Reading reading) {
    boolean isLarge = isLarge(job) || job.plan().blocks(reading.loaded()) > MOST_QUICK_BLOCKS;
    return get(job, reading, isLarge ? queues.largeDrawings : queues.drawings);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The result has every outcome.
  private synchronized Making get(VisitorJob job, Reading reading, WorkQueue queue) {
    String tag = etag(job, reading);
    Making making = underWay.get(tag);
    if (making != null) {
      return making;
    }
    Progress progress = new Progress();
    Body body = find(tag);
    if (body != null) {
      return new Making(CompletableFuture.completedFuture(body), progress);
    }
    BodyMaker maker = new BodyMaker(job, reading, progress);
    Making begun = new Making(queue.submit(stop -> maker.make(engine, stop)), progress);
    underWay.put(tag, begun);
    begun.result().whenComplete((result, fault) -> finish(tag, result));
    return begun;
  }

  private synchronized void finish(String tag, @Nullable Body body) {
    underWay.remove(tag);
    if (body != null) {
      made.put(tag, body);
    }
  }

  /** Reads and draws in one piece of work, of which nothing is kept. */
  public Making ofUpload(VisitorJob job, String fileName, byte[] file) {
    Progress progress = new Progress();
    WorkQueue alone = isLarge(job) ? queues.largeDrawings : queues.uploads;
    WorkQueue queue = job.accounts().isEmpty() ? alone : queues.uploadsWithProfiles;
    return new Making(
        queue.submit(
            stop ->
                new BodyMaker(job, reader.read(job, fileName, file, stop), progress)
                    .make(engine, stop)),
        progress);
  }

  private static boolean isLarge(VisitorJob job) {
    boolean moves = job.format().kind() == FileKind.ANIMATION && !job.job().has(FRAMES, 1);
    boolean hasManyPixels = job.job().has(SIZE) && job.job().get(SIZE).pixels() > MOST_QUICK_PIXELS;
    return moves || (hasManyPixels && job.format().raster() != null);
  }

  public long bytes() {
    return made.policy().eviction().orElseThrow().weightedSize().orElse(0);
  }
}
