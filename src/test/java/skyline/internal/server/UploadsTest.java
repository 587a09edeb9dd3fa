package skyline.internal.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import skyline.internal.server.Served.Answer;

@Timeout(120)
class UploadsTest {
  @AutoClose private final Served site = new Served();

  private static final String RUNS =
      "Made up\nDate;km;kcal;Kind\n13.03.2024;5,4;300;run\n14.03.2024;2,25;90;walk\n";

  @Test
  void aFileIsDrawnButNeitherKeptNorLogged() throws IOException {
    Answer answer = site.post("/-/file.json?count-column=km&where=Kind=walk", RUNS);
    assertThat(answer.total()).isEqualTo(2.25);
    assertThat(List.of(answer.header("Cache-Control"), answer.header("ETag")))
        .containsExactly("no-store", "");
    assertThat(
            site.post("/-/file.json?count-column=km&where=Kind=walk", RUNS.replace("2,25", "3"))
                .total())
        .isEqualTo(3);
    site.post("/-/file.json", RUNS).assertRefused(422, "`count-column` \"kcal\"");
    assertThat(site.get("/-/metrics").text()).contains("cached_bytes 0");
    site.await(() -> site.log.toString().contains("POST /-/file.json 422"));
    assertThat(site.log).doesNotContain("walk", "kcal");
  }

  @Test
  void theStudioGetsTwoReadingsAsChoicesWithASample() throws IOException {
    Map<String, Object> refusal = site.post("/-/city/-/file", RUNS).json();
    assertThat((List<?>) refusal.get("sample"))
        .first()
        .isEqualTo(List.of("Date", "km", "kcal", "Kind"));
    Map<?, ?> question = (Map<?, ?>) ((List<?>) refusal.get("questions")).get(0);
    assertThat((List<?>) question.get("choices"))
        .first()
        .isEqualTo(Map.of("option", "count-column", "value", "km", "effect", ""));
    assertThat(site.post("/-/city/-/file?count-column=km", RUNS).json())
        .containsEntry("keys", List.of("kcal", "Kind"));
  }

  @Test
  void aBodyPastTheLimitIsRefusedUnread() throws IOException {
    assertThat(site.raw("POST /-/file.json HTTP/1.1\r\nHost: localhost\r\nContent-Length: 5000001"))
        .startsWith("HTTP/1.1 413")
        .contains("5 MB");
    String chunked =
        "POST /-/file.json HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n";
    try (Socket socket =
        site.open(chunked + Integer.toHexString(6_000_000) + "\r\n" + "x".repeat(5_000_001))) {
      assertThat(socket.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 413");
    }
  }

  @Test
  void aClientThatSendsAllBeforeItReadsGetsItsRefusal() throws IOException {
    String head =
        "POST /-/file.json?yaw=x HTTP/1.1\r\nHost: localhost\r\nContent-Length: 20000000\r\n\r\n";
    try (Socket socket = site.open(head + "x".repeat(20_000_000))) {
      assertThat(socket.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 400");
    }
  }

  @Test
  void aSmallFileMayNotMakeAHugeCity() throws IOException {
    String table =
        IntStream.range(0, 12)
            .mapToObj(i -> (2010 + i) + "-01-01,p" + i + ",1\n")
            .collect(joining("", "date,who,count\n", ""));
    site.post("/-/file.glb?by=who&compare&grain=day", table).assertRefused(422, "48,228 columns");
    assertThat(site.post("/-/city/-/file?by=who&compare&grain=day", table).status()).isEqualTo(422);
    assertThat(site.post("/-/file.json?by=who&compare&grain=day", table).total()).isEqualTo(12);
  }

  @Test
  void aSmallArchiveMayNotUnpackToMuch() throws IOException {
    ByteArrayOutputStream archive = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(archive)) {
      zip.putNextEntry(new ZipEntry("_rels/.rels"));
      zip.write(new byte[40_000_001]);
    }
    site.post("/-/file.json", archive.toByteArray()).assertRefused(422, "unpacked workbook");
  }

  @Test
  void aFileIsNamedAsTheCommandWouldNameIt() throws IOException {
    String[] named = {"Slug", "my%20c++.json"};
    assertThat(site.post("/-/file.json", "2024-01-01,1".getBytes(UTF_8), named).json())
        .containsEntry("name", "my c++");
    assertThat(site.post("/-/file.json", site.get("/someone/2024.json").bytes(), named).json())
        .containsEntry("name", site.get("/someone/2024.json").json().get("name"));
    assertThat(
            site.post("/-/file.stl", "2024-01-01,1".getBytes(UTF_8), "Slug", "%EE%84%A3.csv")
                .status())
        .isEqualTo(200);
    site.post("/-/file.json", new byte[1], "Slug", "%zz").assertRefused(400, "percent-encode");
  }
}
