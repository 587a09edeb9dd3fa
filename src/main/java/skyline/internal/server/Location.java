package skyline.internal.server;

import java.net.InetSocketAddress;
import java.net.URI;
import java.util.regex.Pattern;
import org.eclipse.jetty.util.HostPort;
import org.jspecify.annotations.Nullable;

/**
 * Where the server is, and who may reach it.
 *
 * @param bound the address that it listens on, with its real port
 * @param isPublic whether it shows only what anybody could see
 */
record Location(InetSocketAddress bound, @Nullable URI publicUrl, boolean isPublic) {
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[(::1|0:0:0:0:0:0:0:1)]");

  /** For a browser on this machine. */
  String localUrl() {
    String host = isEverywhere() ? "127.0.0.1" : HostPort.normalizeHost(bound.getHostString());
    return "http://" + host + ":" + bound.getPort() + "/";
  }

  /** What links begin with. Where nothing says which name visitors use, it is only a slash. */
  String linkUrl() {
    return publicUrl != null ? publicUrl.toString() : isEverywhere() ? "/" : localUrl();
  }

  boolean isEverywhere() {
    return bound.getAddress().isAnyLocalAddress();
  }

  /** On loopback, a web page could otherwise reach it through a name that is rebound to there. */
  boolean answersTo(String host) {
    return !bound.getAddress().isLoopbackAddress()
        || LOOPBACK.matcher(host).matches()
        || host.equalsIgnoreCase(bound.getHostString())
        || (publicUrl != null && host.equalsIgnoreCase(publicUrl.getHost()));
  }
}
