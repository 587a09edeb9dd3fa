package skyline.internal.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;
import skyline.internal.job.Job;
import skyline.internal.server.access.ServerSettings;
import skyline.internal.source.forge.FakeGitHub;

/** A server on loopback with a forge of its own, a clock that a test moves, and a visitor. */
final class Served implements AutoCloseable {
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  final FakeGitHub forge = new FakeGitHub();
  final Map<String, String> env = new HashMap<>(Map.of("GITHUB_SERVER_URL", forge.url()));
  final StringBuffer log = new StringBuffer();
  String defaults = "";
  List<String> allowed = List.of();
  Path published;
  URI publicUrl;
  boolean sharesPrivate;

  private final AtomicLong nanoseconds = new AtomicLong();
  private WebServer server;

  record Answer(HttpResponse<byte[]> reply) {
    int status() {
      return reply.statusCode();
    }

    byte[] bytes() {
      return reply.body();
    }

    String text() {
      return new String(bytes(), UTF_8);
    }

    /** Empty if there is none. */
    String header(String name) {
      return String.join(", ", reply.headers().allValues(name));
    }

    Map<String, Object> json() throws IOException {
      return JSON.std.mapFrom(bytes());
    }

    Object total() throws IOException {
      assertThat(status()).as(text()).isEqualTo(200);
      return json().get("total");
    }

    void assertRefused(int expected, String words) {
      assertThat(text()).contains(words).hasLineCount(1);
      assertThat(status()).isEqualTo(expected);
    }
  }

  Served() {
    forge.countOn = day -> 1;
  }

  /** The server starts when it is first needed, with the settings as they then are. */
  synchronized WebServer server() {
    if (server == null) {
      ServerSettings settings =
          new ServerSettings(
              InetSocketAddress.createUnresolved("127.0.0.1", 0),
              publicUrl,
              Job.parse(defaults),
              defaults.contains("locale="),
              allowed,
              published,
              Duration.ofHours(1),
              sharesPrivate,
              env,
              "1");
      server =
          new WebServer(
              settings, log::append, warning -> log.append(warning).append('\n'), nanoseconds::get);
      server.start();
    }
    return server;
  }

  void pass(Duration time) {
    nanoseconds.addAndGet(time.toNanos());
  }

  /** The headers are names and values in turn. */
  Answer get(String path, String... headers) {
    return later(path, headers).join();
  }

  CompletableFuture<Answer> later(String path, String... headers) {
    return send(request(path, headers));
  }

  Answer post(String path, byte[] body, String... headers) {
    return send(request(path, headers).POST(HttpRequest.BodyPublishers.ofByteArray(body))).join();
  }

  Answer post(String path, String body) {
    return post(path, body.getBytes(UTF_8));
  }

  private HttpRequest.Builder request(String path, String... headers) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(server().url() + path.substring(1)));
    return headers.length == 0 ? request : request.headers(headers);
  }

  private static CompletableFuture<Answer> send(HttpRequest.Builder request) {
    return CLIENT
        .sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray())
        .thenApply(Answer::new);
  }

  /** A connection on which that much has been sent. */
  Socket open(String sent) throws IOException {
    Socket socket =
        new Socket(InetAddress.getLoopbackAddress(), URI.create(server().url()).getPort());
    socket.getOutputStream().write(sent.getBytes(UTF_8));
    return socket;
  }

  /** The whole reply to a request that no client library would send. */
  String raw(String request) throws IOException {
    try (Socket socket = open(request + "\r\nConnection: close\r\n\r\n")) {
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  /** Holds the forge's replies until the returned future is completed. */
  CompletableFuture<Void> stallForge() {
    CompletableFuture<Void> gate = new CompletableFuture<>();
    ToIntFunction<LocalDate> counts = forge.countOn;
    forge.countOn = day -> gate.thenApply(open -> counts.applyAsInt(day)).join();
    return gate;
  }

  void await(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      LockSupport.parkNanos(10_000_000);
      assertThat(Thread.interrupted()).as("out of time").isFalse();
    }
  }

  /** On a busy machine, a stale copy may come first. */
  void awaitTotal(String path, int total) {
    await(() -> get(path).text().contains("\"total\": " + total + ","));
  }

  @Override
  public void close() {
    if (server != null) {
      server.close();
    }
    forge.close();
  }
}
