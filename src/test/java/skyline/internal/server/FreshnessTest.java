package skyline.internal.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import mockwebserver3.MockResponse;
import okhttp3.Headers;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import skyline.internal.server.Served.Answer;

/** How calendars are fetched and kept, and what holds up under a crowd or a failing forge. */
@Timeout(120)
class FreshnessTest {
  @AutoClose private final Served site = new Served();

  private static final String PATH = "/someone/2024-02.json";

  private void failWith(int status) {
    site.forge.faults.addAll(Collections.nCopies(100, new MockResponse(status, Headers.of(), "")));
  }

  @Test
  void aCrowdCausesOneFetchAndOneDrawingOfEachFile() {
    CompletableFuture<Void> gate = site.stallForge();
    List<CompletableFuture<Answer>> crowd =
        IntStream.range(0, 40)
            .mapToObj(i -> site.later(i % 2 == 0 ? PATH : "/SOMEONE/2024-02.svg?theme=day"))
            .toList();
    site.await(() -> !site.forge.requests.isEmpty());
    gate.complete(null);
    assertThat(crowd).allMatch(answer -> answer.join().status() == 200);
    assertThat(site.forge.requests).hasSize(1);
    assertThat(site.get("/-/metrics").text())
        .containsPattern("work_total\\{queue=\"draw\"} [012]\n");
  }

  @Test
  void aCalendarIsKeptForItsRefreshAndRepliesNoLonger() throws IOException {
    assertThat(site.get(PATH).total()).isEqualTo(29);
    site.forge.countOn = day -> 2;
    site.pass(Duration.ofMinutes(59));
    assertThat(site.get(PATH).total()).isEqualTo(29);
    assertThat(site.get(PATH).header("Cache-Control")).isEqualTo("max-age=60");
    site.pass(Duration.ofMinutes(2));
    site.awaitTotal(PATH, 58);
    assertThat(site.forge.requests).hasSize(2);
  }

  @Test
  void aStaleCalendarDoesNotWaitForAStalledForge() throws IOException {
    site.get(PATH);
    site.forge.countOn = day -> 2;
    CompletableFuture<Void> gate = site.stallForge();
    site.pass(Duration.ofHours(2));
    assertThat(site.get(PATH).total()).isEqualTo(29);
    gate.complete(null);
    site.awaitTotal(PATH, 58);
    assertThat(site.forge.requests).as("the stalled fetch was still under way").hasSize(2);
  }

  @Test
  void anUploadThatWaitsForTheForgeHoldsUpNoOther() throws IOException {
    CompletableFuture<Void> gate = site.stallForge();
    String file = "date,count\n2024-02-01,7\n";
    CompletableFuture<Answer> waiting =
        CompletableFuture.supplyAsync(
            () -> site.post("/-/file.json?period=2024-02&add=someone", file));
    site.await(() -> !site.forge.requests.isEmpty());
    assertThat(site.post("/-/file.json", file).total()).isEqualTo(7);
    gate.complete(null);
    assertThat(waiting.join().total()).isEqualTo(36);
  }

  @Test
  void theLastGoodCalendarOutlastsAFailingForgeForADay() throws IOException {
    site.get(PATH);
    failWith(500);
    site.pass(Duration.ofHours(23));
    assertThat(site.get(PATH).total()).isEqualTo(29);
    site.await(() -> site.log.toString().contains("HTTP 500"));
    site.pass(Duration.ofHours(2));
    site.await(() -> site.get(PATH).status() == 503);
    Answer failed = site.get(PATH);
    assertThat(failed.text()).doesNotContain("127.0.0.1");
    assertThat(List.of(failed.header("Retry-After"), failed.header("Cache-Control")))
        .containsExactly("5", "no-store");
  }

  @Test
  void aNameThatIsGoneIsDroppedAndRemembered() {
    site.get(PATH);
    site.pass(Duration.ofHours(2));
    site.forge.faults.add(new MockResponse(404, Headers.of(), ""));
    site.get("/someone/2023.json").assertRefused(404, "check the spelling");
    site.get(PATH).assertRefused(404, "check the spelling");
    assertThat(site.forge.requests).hasSize(2);
    failWith(500);
    site.pass(Duration.ofMinutes(6));
    assertThat(site.get(PATH).status()).isEqualTo(503);
  }

  @Test
  void pastTheQueueItIsBusyWhileOtherAnswersFlow() throws IOException {
    site.get(PATH);
    CompletableFuture<Void> gate = site.stallForge();
    List<CompletableFuture<Answer>> crowd =
        IntStream.range(0, 80).mapToObj(i -> site.later("/someone" + i + "/2024-02.csv")).toList();
    ((Answer) CompletableFuture.anyOf(crowd.toArray(CompletableFuture[]::new)).join())
        .assertRefused(503, "busy");
    assertThat(site.get(PATH).total()).isEqualTo(29);
    assertThat(site.get("/someone/2024-02.svg").status()).isEqualTo(200);
    gate.complete(null);
    assertThat(crowd).map(answer -> answer.join().status()).containsOnly(200, 503);
  }

  @Test
  void slowClientsTakeNoThread() throws IOException {
    List<Socket> slow = new ArrayList<>();
    for (int i = 0; i < 50; i++) {
      slow.add(site.open("GET / HTTP/1.1\r\n"));
      slow.add(
          site.open(
              "POST /-/file.json HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\ndate"));
    }
    assertThat(site.get(PATH).total()).isEqualTo(29);
    assertThat(site.post("/-/file.json", "date,count\n2024-01-01,7\n").total()).isEqualTo(7);
    IOUtils.close(slow.toArray(new Socket[0]));
    site.await(() -> site.get("/-/metrics").text().contains("transfer_bytes 0"));
  }

  @Test
  void aStopLetsAReplyFinishAndLogsIt() throws IOException {
    site.get("/ghp_" + "x".repeat(36) + ".svg?token=hush");
    CompletableFuture<Void> gate = site.stallForge();
    CompletableFuture<Answer> answer = site.later(PATH);
    site.await(() -> !site.forge.requests.isEmpty());
    CompletableFuture<Void> stop =
        CompletableFuture.runAsync(site.server()::close, work -> new Thread(work).start());
    site.await(() -> site.later("/-/health").handle((health, fault) -> fault != null).join());
    gate.complete(null);
    assertThat(answer.join().total()).isEqualTo(29);
    stop.join();
    assertThat(site.log.toString())
        .containsPattern("Z GET " + PATH + " 200 \\d+B \\d+ms\n")
        .contains("/***.svg 404")
        .doesNotContain("ghp_", "hush");
  }
}
