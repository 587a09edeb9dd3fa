package skyline.internal.source.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import mockwebserver3.RecordedRequest;
import mockwebserver3.SocketEffect;
import okhttp3.Credentials;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import okhttp3.Request;
import okio.Buffer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import skyline.internal.job.Policy;
import skyline.internal.source.Run;

class HttpTest {
  private final MockWebServer server = new MockWebServer();
  private final MockWebServer other = new MockWebServer();
  private final Run run = new Run();
  private final List<Long> sleptMillis = new ArrayList<>();
  private Duration perAttempt = Duration.ofSeconds(30);

  @BeforeEach
  void start() throws IOException {
    server.start();
    other.start();
  }

  @AfterEach
  void stop() {
    server.close();
    other.close();
  }

  private Reply send(HttpUrl url) {
    RetryPolicy retryPolicy =
        new RetryPolicy(
            4,
            perAttempt,
            Duration.ofSeconds(90),
            Duration.ofMillis(500),
            (stop, wait) -> sleptMillis.add(wait.toMillis()));
    return run.http(retryPolicy)
        .send(new Request.Builder().url(url).header("Authorization", "Bearer secret").build());
  }

  private Reply send() {
    return send(server.url("/"));
  }

  private static MockResponse status(int code, String... headers) {
    return new MockResponse(code, Headers.of(headers), "");
  }

  @Test
  void passingFaultsAreRetriedWithBackoff() {
    server.enqueue(
        new MockResponse.Builder()
            .onResponseStart(SocketEffect.ShutdownConnection.INSTANCE)
            .build());
    List.of(status(502), status(503), status(200)).forEach(server::enqueue);
    assertThat(send().status()).isEqualTo(200);
    assertThat(sleptMillis).containsExactly(500L, 1000L, 2000L);
  }

  @Test
  void retriesEndAndAClientErrorHasNone() {
    List.of(status(500), status(500), status(500), status(500), status(404))
        .forEach(server::enqueue);
    assertThat(send().status()).isEqualTo(500);
    assertThat(send().status()).isEqualTo(404);
    assertThat(server.getRequestCount()).isEqualTo(5);
  }

  @Test
  void shortRateLimitsAreWaitedOut() {
    String reset = Long.toString(Run.CLOCK.instant().getEpochSecond() + 7);
    server.enqueue(status(429, "Retry-After", "3"));
    server.enqueue(status(403, "X-RateLimit-Remaining", "0", "X-RateLimit-Reset", reset));
    server.enqueue(status(429, "X-RateLimit-Remaining", "99", "X-RateLimit-Reset", reset));
    server.enqueue(status(200));
    assertThat(send().status()).isEqualTo(200);
    assertThat(sleptMillis).containsExactly(3000L, 7000L, 60_000L);
    assertThat(run.warnings).hasSize(2).allMatch(warning -> warning.startsWith("waiting"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"3000", "Wed, 17 Jun 2026 12:50:00 GMT"})
  void aLongRateLimitSaysWhenItLifts(String retryAfter) {
    server.enqueue(status(429, "Retry-After", retryAfter));
    assertThatThrownBy(this::send).hasMessageContainingAll("rate limit", "50 minutes", "12:50");
    assertThat(sleptMillis).isEmpty();
  }

  @Test
  void waitsStayWithinTheDeadline() {
    List.of(status(429), status(429)).forEach(server::enqueue);
    assertThatThrownBy(this::send).hasMessageContaining("rate limit");
    assertThat(sleptMillis).containsExactly(60_000L);
  }

  @Test
  void aReplyThatStallsOrDripsTimesOut() {
    perAttempt = Duration.ofMillis(150);
    server.enqueue(new MockResponse.Builder().onResponseStart(SocketEffect.Stall.INSTANCE).build());
    assertThatThrownBy(this::send).hasMessageContaining("timed out");
    other.enqueue(
        new MockResponse.Builder()
            .body("x".repeat(9999))
            .throttleBody(1, 20, TimeUnit.MILLISECONDS)
            .build());
    assertThatThrownBy(() -> send(other.url("/"))).hasMessageContaining("timed out");
  }

  @Test
  void theSizeLimitHoldsAfterDecompression() throws IOException {
    Buffer packed = new Buffer();
    try (OutputStream gzip = new GZIPOutputStream(packed.outputStream())) {
      gzip.write(new byte[(16 << 20) + 1]);
    }
    server.enqueue(
        new MockResponse.Builder().addHeader("Content-Encoding", "gzip").body(packed).build());
    assertThatThrownBy(this::send).hasMessageContaining("16 MB");
  }

  @Test
  void anUnreachableHostFailsAtOnce() {
    HttpUrl closed = other.url("/");
    other.close();
    assertThatThrownBy(() -> send(closed)).hasMessageContaining("cannot reach");
    assertThat(sleptMillis).isEmpty();
  }

  @Test
  void aTokenDoesNotFollowARedirectElsewhere() throws InterruptedException {
    server.enqueue(status(307, "Location", other.url("/").toString()));
    other.enqueue(status(200));
    send();
    assertThat(server.takeRequest().getHeaders().get("Authorization")).isEqualTo("Bearer secret");
    assertThat(other.takeRequest().getHeaders().toMultimap().toString()).doesNotContain("secret");
  }

  @Test
  void httpsIsTunnelledThroughTheProxyWithItsPassword() throws InterruptedException {
    run.env.put("HTTPS_PROXY", "http://name:p%40ss@127.0.0.1:" + other.getPort());
    IntStream.range(0, 4).forEach(attempt -> other.enqueue(status(403)));
    assertThatThrownBy(() -> send(server.url("/").newBuilder().scheme("https").build()))
        .hasMessageContaining("through the proxy 127.0.0.1")
        .hasMessageNotContaining("p@ss");
    RecordedRequest connect = other.takeRequest();
    assertThat(connect.getMethod()).isEqualTo("CONNECT");
    assertThat(connect.getHeaders().get("Proxy-Authorization"))
        .isEqualTo(Credentials.basic("name", "p@ss"));
    assertThat(connect.getHeaders().get("Authorization")).isNull();
    assertThat(server.getRequestCount()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "'', true",
    "*, false",
    "'x, .example.com', false",
    "git.example.com:443, false",
    "example.com:80, true",
    "ample.com, true"
  })
  void noProxyExemptsDomains(String noProxy, boolean proxied) {
    Proxies proxies = new Proxies(Map.of("https_proxy", "127.0.0.1:3128", "NO_PROXY", noProxy));
    assertThat(proxies.toward(HttpUrl.get("https://git.example.com")).isPresent())
        .isEqualTo(proxied);
  }

  private static Future<Reply> sendAside(Http http, Request request) {
    FutureTask<Reply> task = new FutureTask<>(() -> http.send(request));
    new Thread(task).start();
    return task;
  }

  @Test
  void closingEndsARequestThatIsUnderWayAndHangsUp() throws Exception {
    try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      Clients clients = new Clients();
      Http http = new Http(clients, Policy.trusting(run.env), Run.CLOCK, RetryPolicy.USUAL, run);
      Request request =
          new Request.Builder().url("http://127.0.0.1:" + listener.getLocalPort()).build();
      Future<Reply> answered = sendAside(http, request);
      try (Socket kept = listener.accept()) {
        kept.setSoTimeout(15_000);
        Future<Reply> stalled = sendAside(http, request);
        try (Socket waiting = listener.accept()) {
          waiting.setSoTimeout(15_000);
          assertThat(waiting.getInputStream().read()).isEqualTo('G');
          kept.getOutputStream()
              .write("HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n".getBytes(UTF_8));
          assertThat(answered.get().status()).isEqualTo(200);
          http.close();
          clients.close();
          // Each read ends only when the client hangs up.
          assertThat(kept.getInputStream().readAllBytes()).isNotEmpty();
          assertThat(waiting.getInputStream().readAllBytes()).isNotEmpty();
          assertThatThrownBy(stalled::get).hasCauseInstanceOf(CancellationException.class);
        }
      }
    }
  }
}
