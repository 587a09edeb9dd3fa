package skyline.internal.job.option;

import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The options of the server, which only its operator gives. */
public final class ServerOptions {
  private static final int LAST_PORT = 65_535;

  static final Group GROUP = new Group("Server");

  public static final Option<Boolean> SERVE =
      GROUP.addSwitch("serve", "serve the studio and pictures by address").commandOnly();
  public static final Option<InetSocketAddress> LISTEN =
      GROUP
          .add(
              "listen",
              Type.of("HOST:PORT", "a host and a port, as in 0.0.0.0:8080", ServerOptions::socket)
                  .printing(socket -> socket.getHostString() + ":" + socket.getPort()),
              "where to listen")
          .byDefault("127.0.0.1:8080")
          .commandOnly();
  public static final Option<URI> PUBLIC_URL =
      GROUP
          .add(
              "public-url",
              Type.of("URL", "an address such as https://skyline.example.com", ServerOptions::site),
              "the address that visitors use, behind a proxy")
          .commandOnly();
  public static final Option<String> ALLOW =
      GROUP
          .add("allow", Types.words("WHO"), "serve only this login or org:NAME; repeatable")
          .repeatable()
          .commandOnly();
  public static final Option<Path> PUBLISH =
      GROUP
          .add("publish", Types.file(), "serve your own sources, named in a JSON file")
          .commandOnly();
  public static final Option<Duration> REFRESH =
      GROUP
          .add(
              "refresh",
              Type.of("TIME", "a time such as 30s, 10m, 1h or 1d", ServerOptions::duration)
                  .printing(time -> time.toString().substring(2).toLowerCase(Locale.ROOT)),
              "how old a calendar may be")
          .byDefault("1h")
          .commandOnly();
  public static final Option<Boolean> SHARE_PRIVATE =
      GROUP.addSwitch("share-private", "show visitors what only the token can see").commandOnly();

  /** Those that mean nothing without {@link #SERVE}. */
  public static final List<Option<?>> OF_SERVE =
      GROUP.options().stream().filter(option -> option != SERVE).toList();

  private ServerOptions() {}

  private static @Nullable InetSocketAddress socket(String text) {
    URI uri = site("http://" + text);
    return uri == null || uri.getPort() < 0 || !uri.getPath().equals("/")
        ? null
        : InetSocketAddress.createUnresolved(uri.getHost(), uri.getPort());
  }

  /** It ends with a slash, so that addresses resolve below it. */
  private static @Nullable URI site(String text) {
    try {
      URI uri = new URI(text.endsWith("/") ? text : text + "/");
      boolean isPlain =
          text.matches("(?i)https?://[^@?#]+")
              && uri.getHost() != null
              && uri.getPort() <= LAST_PORT;
      return isPlain ? uri : null;
    } catch (URISyntaxException e) {
      return null;
    }
  }

  private static @Nullable Duration duration(String text) {
    return text.matches("(?i)[1-9]\\d{0,4}[smhd]")
        ? Duration.parse((text.matches(".*[dD]") ? "P" : "PT") + text)
        : null;
  }
}
