package skyline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import mockwebserver3.SocketEffect;
import okhttp3.Headers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class SkylineEngineTest {
  private static final Query FEBRUARY = Query.of("ann").period("2024-02");
  private static final Query DEMO_MONTH = Query.demo().period("2024-02");

  @TempDir Path folder;
  private final MockWebServer github = new MockWebServer();
  private final SkylineEngine engine = SkylineEngine.open();
  private final CountDownLatch warned = new CountDownLatch(1);

  @BeforeEach
  void start() throws IOException {
    github.start(InetAddress.getByName("127.0.0.1"), 0);
  }

  @AfterEach
  void stop() {
    engine.close();
    github.close();
  }

  /** A made-up page with one contribution a day. */
  static MockResponse february() {
    StringBuilder page = new StringBuilder("<table><tr>");
    LocalDate.of(2024, 1, 1)
        .datesUntil(LocalDate.of(2025, 1, 1))
        .forEach(
            day ->
                page.append(
                    "<td class=ContributionCalendar-day data-level=1 data-date=%s id=d%1$s></td><tool-tip for=d%1$s>1 contribution on this day.</tool-tip>"
                        .formatted(day)));
    return new MockResponse(200, Headers.of(), page.toString());
  }

  private SkylineBuilder builder() {
    return engine
        .builder()
        .listener(warning -> warned.countDown())
        .environment(Map.of("GITHUB_SERVER_URL", "http://127.0.0.1:" + github.getPort()));
  }

  private static Listener onProgress(Runnable action) {
    return new Listener() {
      @Override
      public void warning(String message) {}

      @Override
      public void progress(String task, int done, int total) {
        action.run();
      }
    };
  }

  private static List<Thread> glThreads() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().equals("OpenGL"))
        .toList();
  }

  @Test
  void jobsShareAConnection() throws InterruptedException {
    for (int job = 0; job < 3; job++) {
      github.enqueue(february());
      assertThat(builder().build().load(FEBRUARY).total()).isEqualTo(29);
      assertThat(github.takeRequest().getExchangeIndex()).isEqualTo(job);
    }
  }

  @Test
  @Tag("opengl")
  void jobsAtOnceShareOneContextAndGetTheBytesThatTheyGetAlone() throws Exception {
    List<UnaryOperator<SkylineBuilder>> looks =
        List.of(
            options -> options.size(4100, 600).theme("neon"),
            options -> options.size(96, 54).frames(6),
            options -> options.size(4100, 300).theme("day"),
            options -> options.size(120, 63).card(true).background("transparent"));
    List<String> formats = List.of("png", "gif", "jpg", "png");
    List<Thread> before = glThreads();
    List<Future<byte[]>> together = new ArrayList<>();
    for (int job = 0; job < 8; job++) {
      together.add(
          looks.get(job % 4).apply(builder()).build().start(DEMO_MONTH, formats.get(job % 4)));
    }
    for (Future<byte[]> job : together) {
      job.get();
    }
    List<Thread> started = glThreads().stream().filter(thread -> !before.contains(thread)).toList();
    assertThat(started).hasSize(1);
    for (int job = 0; job < 4; job++) {
      byte[] alone =
          looks.get(job).apply(Skyline.builder()).build().start(DEMO_MONTH, formats.get(job)).get();
      assertThat(List.of(together.get(job).get(), together.get(job + 4).get()))
          .as("job %d", job)
          .allMatch(bytes -> Arrays.equals(bytes, alone));
    }
    engine.close();
    started.get(0).join();
  }

  @Test
  void cancellingEndsOneFetchAndLeavesNothingOfIt() throws Exception {
    try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      Skyline skyline = builder().build();
      Future<Contributions> stalled =
          skyline.start(
              Query.of("gitlab+http://127.0.0.1:" + silent.getLocalPort() + "/ann"),
              folder.resolve("new/a.svg"));
      try (Socket socket = silent.accept()) {
        assertThat(socket.getInputStream().read()).isEqualTo('G');
        github.enqueue(february());
        Future<Contributions> other = skyline.start(FEBRUARY, folder.resolve("b.csv"));
        assertThat(stalled.cancel(false)).isTrue();
        assertThat(folder.resolve("new")).doesNotExist();
        // The read ends only when the client hangs up, and this is before its own timeout.
        socket.setSoTimeout(15_000);
        assertThat(socket.getInputStream().readAllBytes()).isNotEmpty();
        assertThat(other.get().total()).isEqualTo(29);
      }
    }
    assertThat(folder.toFile().list()).containsExactly("b.csv");
  }

  @Test
  void cancellingEndsAWaitForARateLimit() throws InterruptedException {
    github.enqueue(new MockResponse(429, Headers.of("Retry-After", "80"), ""));
    Skyline skyline = builder().build();
    Future<byte[]> waiting = skyline.start(FEBRUARY, "svg");
    warned.await();
    skyline.cancel();
    assertThatThrownBy(() -> waiting.get(60, TimeUnit.SECONDS))
        .cause()
        .isExactlyInstanceOf(SkylineException.class)
        .hasMessageContaining("cancelled");
  }

  @Test
  @Tag("opengl")
  void aDrawingThatIsCancelledBetweenTilesLeavesTheEngineAsItWas() throws Exception {
    Skyline small = builder().size(64, 36).build();
    byte[] before = small.start(DEMO_MONTH, "png").get();
    Skyline[] large = new Skyline[1];
    large[0] = builder().size(4100, 1500).listener(onProgress(() -> large[0].cancel())).build();
    assertThatThrownBy(large[0].start(DEMO_MONTH, "png")::get).hasMessageContaining("cancelled");
    assertThat(small.start(DEMO_MONTH, "png").get()).isEqualTo(before);
  }

  @Test
  @Tag("opengl")
  void aJobThatWaitsBetweenTilesHoldsUpNoOtherAndIsNotChangedByIt() throws Exception {
    Skyline other = builder().size(64, 36).theme("day").build();
    Listener waits =
        onProgress(
            () -> assertThat(other.start(DEMO_MONTH, "png")).succeedsWithin(Duration.ofMinutes(1)));
    SkylineBuilder tall = builder().size(200, 4100).theme("neon");
    byte[] alone = tall.build().start(DEMO_MONTH, "png").get();
    assertThat(tall.listener(waits).build().start(DEMO_MONTH, "png").get()).isEqualTo(alone);
  }

  @Test
  void closingCancelsWhatIsUnderWayAndRefusesMore() throws InterruptedException {
    github.enqueue(new MockResponse.Builder().onResponseStart(SocketEffect.Stall.INSTANCE).build());
    Skyline skyline = builder().build();
    Future<Contributions> stalled = skyline.start(FEBRUARY, folder.resolve("a.svg"));
    github.takeRequest();
    engine.close();
    assertThat(folder).isEmptyDirectory();
    assertThatThrownBy(stalled::get).hasMessageContaining("cancelled");
    assertThatThrownBy(() -> skyline.load(DEMO_MONTH))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("closed");
  }

  @Test
  @Tag("opengl")
  void aVideoComesAsBytesToo() throws Exception {
    Skyline skyline = engine.builder().size(64, 36).frames(2).build();
    Path file = folder.resolve("a.mp4");
    skyline.write(DEMO_MONTH, file);
    assertThat(file).hasBinaryContent(skyline.start(DEMO_MONTH, "mp4").get());
  }
}
