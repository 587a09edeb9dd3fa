package skyline.internal.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static skyline.internal.job.option.ColorOptions.THEME;
import static skyline.internal.job.option.ModelOptions.LOGO;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.zip.GZIPInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.engine.Engine;
import skyline.internal.engine.Plan;
import skyline.internal.engine.Run;
import skyline.internal.job.Job;
import skyline.internal.job.Policy;
import skyline.internal.output.Format;
import skyline.internal.output.Formats;
import skyline.internal.server.Served.Answer;
import skyline.internal.server.access.Address;

/** What an address gives, and with which headers. */
@Timeout(120)
class AddressesServedTest {
  @AutoClose private final Served site = new Served();

  @Tag("opengl")
  @Test
  void eachFormatIsWhatTheCommandWrites() {
    String options = "card&size=96x54&frames=2&theme=day&add=someone2&compare";
    Job job = Job.parse("source=someone&period=2024-02&" + options);
    try (Engine engine = new Engine();
        Run run = engine.run(Plan.of(job, Policy.trusting(site.env), warning -> {}))) {
      for (Format format : Formats.ALL) {
        Answer answer = site.get("/someone/2024-02." + format.extension() + "?" + options);
        if (format.standsAlone()) {
          assertThat(answer.bytes())
              .as(format.extension())
              .isEqualTo(run.bytes(format.extension()));
          assertThat(answer.header("Content-Type")).isEqualTo(format.mediaType());
          assertThat(answer.header("X-Content-Type-Options")).isEqualTo("nosniff");
        } else {
          answer.assertRefused(400, "is not served");
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ann, ann, , ",
    "ann/, ann, , ",
    "ann.SVG, ann, , svg",
    "my.app, my.app, , ",
    "three.json/, three.json, , ",
    "ann/2024-03-01..2024-09-30.png, ann, 2024-03-01..2024-09-30, png",
    "gitlab.com/a.b.jpeg, gitlab.com/a.b, , jpg",
    "GitLab.com/ann/last, GitLab.com/ann, last, ",
    "-/demo/2024.stl, -/demo, 2024, stl"
  })
  void onlyAKnownExtensionEndsAName(String path, String name, String period, String extension) {
    assertThat(Address.parse(path, List.of("gitlab.com")))
        .isEqualTo(
            new Address(name, period, extension == null ? null : Formats.of("." + extension)));
  }

  @Test
  void aPageUnfurlsAsACardOfThePublicAddress() {
    site.publicUrl = URI.create("https://example.com/city/");
    Answer page = site.get("/someone/2024?theme=day,night&size=story");
    assertThat(page.text())
        .contains(
            "property=\"og:image\" content=\"https://example.com/city/someone.jpg?theme=day&amp;size=link&amp;period=2024&amp;card=true\"");
    assertThat(page.header("Content-Security-Policy"))
        .contains("default-src 'none'", "script-src 'sha256-");
    assertThat(site.get("/someone/2024.html").text()).doesNotContain("og:image");
  }

  @Test
  void everyReplicaGivesOneTagUntilTheCalendarChanges() throws IOException {
    Answer first = site.get("/someone/2024.svg?theme=day&card");
    String tag = first.header("ETag");
    assertThat(first.header("Cache-Control")).isEqualTo("max-age=3600");
    assertThat(site.get("/someone/2024.svg?theme=day").header("ETag")).isNotEqualTo(tag);
    try (Served replica = new Served()) {
      Answer held =
          replica.get(
              "/SomeOne/2024.svg?card=true&theme=day&zoom=1", "If-None-Match", "\"x\", " + tag);
      assertThat(held.status()).isEqualTo(304);
      assertThat(held.header("Content-Length")).isEmpty();
      assertThat(replica.get("/-/metrics").text()).contains("work_total{queue=\"draw\"} 0");
    }
    site.forge.countOn = day -> 2;
    site.pass(Duration.ofHours(2));
    site.awaitTotal("/someone/2024.json", 732);
    assertThat(site.get("/someone/2024.svg?theme=day&card", "If-None-Match", tag).status())
        .isEqualTo(200);
  }

  @Test
  void onlyWhatShrinksIsGzippedAndOnlyIfAsked() throws IOException {
    Answer packed = site.get("/-/demo.svg", "Accept-Encoding", "br, gzip");
    assertThat(packed.header("Vary")).isEqualTo("Accept-Encoding");
    assertThat(new GZIPInputStream(new ByteArrayInputStream(packed.bytes())).readAllBytes())
        .isEqualTo(site.get("/-/demo.svg", "Accept-Encoding", "gzip;q=0").bytes());
    assertThat(
            site.get("/-/demo/2024-02.3mf", "Accept-Encoding", "gzip").header("Content-Encoding"))
        .isEmpty();
  }

  @Test
  void anErrorIsAPictureWhereOnlyOneWouldShow() throws IOException {
    site.get("/nobody.png").assertRefused(404, "no public profile \"nobody\"");
    Answer png = site.get("/nobody.gif", "Accept", "image/*");
    assertThat(png.status()).isEqualTo(200);
    assertThat(ImageIO.read(new ByteArrayInputStream(png.bytes())).getWidth()).isBetween(300, 700);
    assertThat(List.of(png.header("ETag"), png.header("Vary"), png.header("Cache-Control")))
        .containsExactly("", "Accept", "max-age=60");
    assertThat(site.get("/someone.svg?yaw=%3Cb%3E", "Accept", "image/svg+xml").text())
        .contains("yaw must be", "&lt;b&gt;");
  }

  @Test
  void anErrorNamesOptionsAsAnAddressDoes() {
    site.get("/someone.svg?week-start=x").assertRefused(400, "`week-start` must be one of");
    site.get("/someone.svg?theme=nigth").assertRefused(400, "`theme` must be one of night, day");
    site.get("/someone/24.svg").assertRefused(400, "is not a period");
    site.get("/someone/2024.svg?period=2023").assertRefused(400, "not both");
    site.get("/-/metrics;x").assertRefused(404, "no such address");
    site.get("/favicon.ico").assertRefused(404, "no such address");
    site.get("/-/file.svg").assertRefused(405, "POST");
    site.post("/someone.svg", "x").assertRefused(405, "GET");
    assertThat(site.forge.requests).isEmpty();
  }

  @Test
  void theOperatorsOptionsAreDefaultsAndItsFilesAreReadOnce(@TempDir Path folder)
      throws IOException {
    Path logo = Files.copy(Path.of("models/mark.obj"), folder.resolve("logo.obj"));
    Path theme =
        Files.copy(Path.of("src/main/resources/themes/day.json"), folder.resolve("own.json"));
    site.defaults =
        Job.parse("card").with(LOGO, logo.toString()).with(THEME, theme.toString()).toString();
    site.server();
    Files.delete(logo);
    Files.delete(theme);
    try (Served plain = new Served()) {
      assertThat(site.get("/-/demo.svg?logo=none").text())
          .isEqualTo(plain.get("/-/demo.svg?card&theme=day&logo=none").text());
      assertThat(site.get("/-/demo.svg?card=false&theme=night&logo=none").text())
          .isEqualTo(plain.get("/-/demo.svg?logo=none").text());
    }
    assertThat(site.get("/-/city/-/demo").json())
        .containsEntry("command", List.of("--demo", "--card"));
    assertThat(site.get("/").text()).doesNotContain(folder.toString());
  }

  @Test
  void aDownloadEndsWithTheFileOrAnError() {
    byte[] file = site.get("/-/demo/2024.stl").bytes();
    String stream = new String(site.get("/-/download/-/demo/2024.stl").bytes(), ISO_8859_1);
    assertThat(stream)
        .isEqualTo(
            "file " + file.length + " demo-2024-skyline.stl\n" + new String(file, ISO_8859_1));
    assertThat(site.post("/-/download/-/file.stl", "no dates").text())
        .containsPattern("(?m)^(error 422 )?cannot read the file");
  }

  @Tag("opengl")
  @Test
  void aLoopTellsHowManyFramesAreDrawn() {
    String stream = site.get("/-/download/-/demo.gif?size=320&frames=240").text();
    assertThat(stream.substring(0, stream.indexOf("file ")))
        .matches("(progress \\d+ \\d+\n)+")
        .contains(" 240\n");
  }

  @Tag("opengl")
  @Test
  void aStillStandsInForALoopThatMustWait() throws InterruptedException {
    // The forge takes all the time that there is.
    CompletableFuture<Void> gate = site.stallForge();
    String path = "/someone/2024-02.gif?size=160&frames=120";
    CompletableFuture<Answer> first = site.later(path, "Accept", "image/*");
    site.await(() -> !site.forge.requests.isEmpty());
    Thread.sleep(2000);
    gate.complete(null);
    Answer still = first.join();
    assertThat(still.bytes()).isEqualTo(site.get(path.replace("=120", "=1")).bytes());
    assertThat(List.of(still.header("ETag"), still.header("Vary"), still.header("Cache-Control")))
        .containsExactly("", "Accept", "max-age=5");
    byte[] loop = site.get(path).bytes();
    assertThat(site.get(path, "Accept", "image/*").bytes())
        .isEqualTo(loop)
        .isNotEqualTo(still.bytes());
  }

  @Test
  void theOperatorsSplitAndFriendsAreForProfilesAlone() throws IOException {
    site.defaults = "add=someone2&by=source";
    assertThat(site.get("/someone/2024-02.json").json())
        .containsEntry("total", 58)
        .containsEntry("by", "source");
    assertThat(site.get("/someone/2024-02.json?by=").json())
        .containsEntry("total", 58)
        .doesNotContainKey("by");
    assertThat(site.post("/-/file.json", "date,count\n2024-02-01,7\n").json())
        .containsEntry("total", 7)
        .doesNotContainKey("by");
  }

  @Test
  void aPreviewIsNoMoreSplitThanItsPage() {
    site.defaults = "by=source";
    assertThat(site.get("/someone/2024?by=").text()).contains("someone.jpg?by=&amp;");
  }

  @Test
  void theStudiosCommandHasOneOfTheOperatorsThemes() {
    site.defaults = "theme=day&theme=night";
    assertThat(site.get("/-/city/someone/2024").text()).contains("\"--theme\",\"day\"]");
  }

  @Test
  void theOperatorsEnglishWinsOverTheBrowsersLanguage() {
    site.defaults = "locale=en";
    assertThat(site.get("/", "Accept-Language", "de").text()).contains("lang=\"en\"");
  }

  @Test
  void theStudioTakesALocaleAsAPictureDoes() {
    assertThat(site.get("/?locale=pt_BR").text()).contains("lang=\"pt\"");
  }
}
