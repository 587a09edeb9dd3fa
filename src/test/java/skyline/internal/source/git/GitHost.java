package skyline.internal.source.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** Serves one repository, as /acme/app, through git's own server on loopback. */
final class GitHost implements AutoCloseable {
  final List<String> authorizations = new CopyOnWriteArrayList<>();
  volatile boolean filters = true;
  volatile boolean cutsPacksShort;
  volatile String needed;
  volatile String movedTo;

  private final HttpServer server;
  private final Path repository;

  GitHost(Path repository) throws IOException {
    this.repository = repository;
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::answer);
    server.start();
  }

  String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String authorization = exchange.getRequestHeaders().getFirst("Authorization");
      Stream.ofNullable(authorization).forEach(authorizations::add);
      if (needed != null && !needed.equals(authorization)) {
        exchange.sendResponseHeaders(401, -1);
      } else if (movedTo != null) {
        exchange.getResponseHeaders().add("Location", movedTo + exchange.getRequestURI());
        exchange.sendResponseHeaders(301, -1);
      } else if (exchange.getRequestURI().getPath().startsWith("/acme/app")) {
        serve(exchange);
      } else {
        exchange.sendResponseHeaders(404, -1);
      }
    }
  }

  private void serve(HttpExchange exchange) throws IOException {
    ProcessBuilder backend =
        new ProcessBuilder("git", "-c", "uploadpack.allowFilter=" + filters, "http-backend");
    Map<String, String> env = backend.environment();
    env.put("GIT_HTTP_EXPORT_ALL", "1");
    env.put("GIT_PROJECT_ROOT", repository.toString());
    env.put("PATH_INFO", exchange.getRequestURI().getPath().replaceFirst("/acme/app(\\.git)?", ""));
    env.put("QUERY_STRING", Objects.toString(exchange.getRequestURI().getQuery(), ""));
    env.put("REQUEST_METHOD", exchange.getRequestMethod());
    Map.of(
            "CONTENT_TYPE",
            "Content-Type",
            "GIT_PROTOCOL",
            "Git-Protocol",
            "HTTP_CONTENT_ENCODING",
            "Content-Encoding")
        .forEach(
            (name, header) ->
                env.put(name, Objects.toString(exchange.getRequestHeaders().getFirst(header), "")));
    Process process = backend.start();
    try (OutputStream in = process.getOutputStream()) {
      exchange.getRequestBody().transferTo(in);
    }
    String[] reply =
        new String(process.getInputStream().readAllBytes(), ISO_8859_1).split("\r\n\r\n", 2);
    reply[0]
        .lines()
        .map(line -> line.split(": ", 2))
        .forEach(field -> exchange.getResponseHeaders().add(field[0], field[1]));
    boolean isCut = cutsPacksShort && reply[1].contains("packfile");
    exchange.sendResponseHeaders(200, 0);
    exchange
        .getResponseBody()
        .write(reply[1].getBytes(ISO_8859_1), 0, reply[1].length() - (isCut ? 60 : 0));
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
