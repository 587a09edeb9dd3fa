package skyline.internal.server;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import java.util.stream.Stream;
import skyline.internal.server.http.Budget;
import skyline.internal.server.work.Queues;
import skyline.internal.server.work.ReplyCache;
import skyline.internal.server.work.WorkQueue;

/** What the server has done and holds, in Prometheus's text format. */
final class Metrics {
  private static final double[] BUCKET_SECONDS = {
    0.005, 0.025, 0.1, 0.5, 2, 10, Double.POSITIVE_INFINITY
  };

  private final Map<Integer, LongAdder> byStatus = new ConcurrentSkipListMap<>();
  private final List<LongAdder> buckets =
      Stream.generate(LongAdder::new).limit(BUCKET_SECONDS.length).toList();
  private final LongAdder nanoseconds = new LongAdder();
  private final Queues queues;
  private final ReplyCache replies;
  private final Budget transfers;
  private final Budget connections;

  Metrics(Queues queues, ReplyCache replies, Budget transfers, Budget connections) {
    this.queues = queues;
    this.replies = replies;
    this.transfers = transfers;
    this.connections = connections;
  }

  void count(int status, long took) {
    byStatus.computeIfAbsent(status, first -> new LongAdder()).increment();
    nanoseconds.add(took);
    int bucket = 0;
    while (took / 1e9 > BUCKET_SECONDS[bucket]) {
      bucket++;
    }
    buckets.get(bucket).increment();
  }

  String text() {
    StringBuilder text = new StringBuilder();
    byLabel(text, "requests_total counter", "status", byStatus);
    histogram(text);
    byLabel(text, "work_total counter", "queue", byQueue(WorkQueue::finished));
    byLabel(text, "work_waiting gauge", "queue", byQueue(WorkQueue::waiting));
    gauge(text, "cached_bytes", replies.bytes());
    gauge(text, "transfer_bytes", transfers.held());
    gauge(text, "connections", connections.held());
    gauge(
        text, "heap_bytes", Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
    return text.toString();
  }

  private Map<String, Number> byQueue(Function<WorkQueue, Number> figure) {
    Map<String, Number> figures = new TreeMap<>();
    queues.all().forEach(queue -> figures.put(queue.name(), figure.apply(queue)));
    return figures;
  }

  private void histogram(StringBuilder text) {
    text.append("# TYPE skyline_request_seconds histogram\n");
    long count = 0;
    for (int i = 0; i < BUCKET_SECONDS.length; i++) {
      count += buckets.get(i).sum();
      String bound = Double.toString(BUCKET_SECONDS[i]).replace("Infinity", "+Inf");
      line(text, "request_seconds_bucket{le=\"" + bound + "\"}", count);
    }
    line(text, "request_seconds_sum", nanoseconds.sum() / 1e9);
    line(text, "request_seconds_count", count);
  }

  private static void byLabel(
      StringBuilder text, String nameAndType, String label, Map<?, ? extends Number> values) {
    text.append("# TYPE skyline_").append(nameAndType).append('\n');
    String name = nameAndType.substring(0, nameAndType.indexOf(' '));
    values.forEach((key, value) -> line(text, name + "{" + label + "=\"" + key + "\"}", value));
  }

  private static void gauge(StringBuilder text, String name, long value) {
    text.append("# TYPE skyline_").append(name).append(" gauge\n");
    line(text, name, value);
  }

  private static void line(StringBuilder text, String name, Number value) {
    text.append("skyline_").append(name).append(' ').append(value).append('\n');
  }
}
