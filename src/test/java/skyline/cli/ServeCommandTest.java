package skyline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class ServeCommandTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--demo --listen 127.0.0.1:0 | add --serve",
        "--serve octocat | takes no SOURCE",
        "--serve -o a.png | --output cannot be used",
        "--serve --listen 8080 | a host and a port",
        "--serve --listen 127.0.0.1:70000 | a host and a port",
        "--serve --public-url example.com | https://skyline.example.com",
        "--serve --refresh 0s | such as 30s",
        "--serve --demo --allow ann | serves the demo alone",
        "--serve --listen 127.0.0.1:0 --allow ann,bo | --allow takes one login",
        "--serve --listen 127.0.0.1:0 --allow org:acme/core | read:org",
        "--serve --listen 127.0.0.1:0 --add ./own.csv | --add takes only a login"
      })
  void wrongUsageIsOneLine(String line, String words) {
    Outcome.of(line, folder, Map.of()).assertRefused(2, words);
  }

  @Test
  void aPortInUseIsOneLine() throws IOException {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Outcome.of("--serve --listen 127.0.0.1:" + taken.getLocalPort(), folder, Map.of())
          .assertRefused(1, "give another --listen");
    }
  }

  @Tag("linux")
  @Test
  void itPrintsItsAddressFirstAndStopsWhenAsked() throws Exception {
    try (Child server = Child.start(folder, Map.of(), "--serve --demo --listen 127.0.0.1:0")) {
      server.await(() -> server.output().contains("\n"));
      URI address = URI.create(server.output().replaceFirst("(?s)^[^\n]*(http\\S+).*", "$1"));
      try (InputStream reply = address.resolve("demo.csv").toURL().openStream()) {
        assertThat(reply.readAllBytes()).asString().startsWith("date,count");
      }
      server.process().destroy();
      assertThat(server.exitCode()).isZero();
      assertThat(server.output()).hasLineCount(2).contains("GET /demo.csv 200");
    }
  }
}
