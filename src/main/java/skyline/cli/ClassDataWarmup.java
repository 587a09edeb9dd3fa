package skyline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.NoSuchAlgorithmException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;

/**
 * Does each common job once, in miniature and offline. The launcher has Java archive the classes
 * that this loads, so that real runs start in a fraction of the time.
 */
public final class ClassDataWarmup {
  private ClassDataWarmup() {}

  /** The one argument is a folder to write in. */
  public static void main(String[] arguments) throws IOException, NoSuchAlgorithmException {
    Path folder = Path.of(arguments[0]);
    try (ServerSocket server =
        new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
      Thread forge = new Thread(() -> serveMadeUpYear(server));
      forge.setDaemon(true);
      forge.start();
      Map<String, String> env =
          Map.of("GITHUB_SERVER_URL", "http://127.0.0.1:" + server.getLocalPort());
      run(env, folder, List.of("made-up", "2021"), "page.csv");
      run(env, folder, List.of("--demo"), "a.csv", "a.json", "a.stl", "a.3mf", "a.obj", "a.glb");
      run(env, folder, List.of(folder.resolve("a.json").toString(), "--card"), "a.svg", "a.html");
      Path table = Files.writeString(folder.resolve("table.csv"), "Day;km\n13.03.2024;1,5\n");
      run(env, folder, List.of(table.toString()), "table.json");
      run(env, folder, List.of("--demo", "--by", "language", "--each"), "{name}.csv");
      run(env, folder, List.of("--demo", "--by", "language", "--card"), "parts.svg", "parts.csv");
      run(
          env,
          folder,
          List.of(
              folder.resolve("parts.csv").toString(), "--by", "language", "--compare", "--stats"),
          "compare.svg");
      run(
          env,
          folder,
          List.of(folder.resolve("a.csv").toString(), "--size", "320x180", "--frames", "2"),
          "a.png",
          "a.gif",
          "a.jpg");
    }
    // The real forges speak TLS: its first message loads most of it, and is sent nowhere.
    SSLEngine tls = SSLContext.getDefault().createSSLEngine();
    tls.setUseClientMode(true);
    tls.wrap(ByteBuffer.allocate(0), ByteBuffer.allocate(tls.getSession().getPacketBufferSize()));
    System.exit(0);
  }

  private static void run(
      Map<String, String> env, Path folder, List<String> options, String... files) {
    List<String> arguments = new ArrayList<>(options);
    for (String file : files) {
      arguments.addAll(List.of("-o", folder.resolve(file).toString()));
    }
    Main.run(
        arguments.toArray(new String[0]), env, new Console(Writer.nullWriter(), System.err, false));
  }

  private static void serveMadeUpYear(ServerSocket server) {
    StringBuilder page = new StringBuilder("<h2>365 contributions in 2021</h2><table><tr>");
    for (LocalDate day = LocalDate.of(2021, 1, 1); day.getYear() == 2021; day = day.plusDays(1)) {
      page.append(
          "<td class=ContributionCalendar-day data-level=1 data-date="
              + day
              + " id=d"
              + day
              + "></td>");
      page.append("<tool-tip for=d" + day + ">1 contribution on this day.</tool-tip>");
    }
    try (Socket client = server.accept()) {
      client
          .getOutputStream()
          .write(
              ("HTTP/1.1 200 OK\r\nContent-Length: " + page.length() + "\r\n\r\n" + page)
                  .getBytes(UTF_8));
      client.getInputStream().transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
