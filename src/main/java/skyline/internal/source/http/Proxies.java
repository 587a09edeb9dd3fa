package skyline.internal.source.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import okhttp3.Authenticator;
import okhttp3.Credentials;
import okhttp3.HttpUrl;
import okhttp3.Request;
import okhttp3.Response;
import okhttp3.Route;
import org.jspecify.annotations.Nullable;
import skyline.internal.report.Failure;

/** The proxies that {@code HTTPS_PROXY}, {@code HTTP_PROXY} and {@code NO_PROXY} name. */
final class Proxies extends ProxySelector implements Authenticator {
  private final Map<String, String> env;

  Proxies(Map<String, String> env) {
    this.env = env;
  }

  /** The proxy on the way to this address, if there is one. */
  Optional<HttpUrl> toward(HttpUrl target) {
    String variable = target.isHttps() ? "HTTPS_PROXY" : "HTTP_PROXY";
    String setting = setting(variable);
    if (setting.isEmpty() || isExempt(target)) {
      return Optional.empty();
    }
    HttpUrl proxy = HttpUrl.parse(setting.contains("://") ? setting : "http://" + setting);
    if (proxy == null || proxy.isHttps()) {
      // The setting is not quoted, because it may hold a password.
      throw new Failure(variable + " must have the form http://HOST:PORT");
    }
    return Optional.of(proxy);
  }

  /** The lower-case name wins, as it does in curl. */
  private String setting(String variable) {
    String lower = env.getOrDefault(variable.toLowerCase(Locale.ROOT), "").strip();
    return lower.isEmpty() ? env.getOrDefault(variable, "").strip() : lower;
  }

  private boolean isExempt(HttpUrl target) {
    for (String entry : setting("NO_PROXY").toLowerCase(Locale.ROOT).split("[,\\s]+", -1)) {
      String domain = "." + entry.replaceFirst("^\\*?\\.", "").replaceAll("[\\[\\]]", "");
      String host = "." + target.host();
      if (entry.equals("*")
          || host.endsWith(domain)
          || (host + ":" + target.port()).endsWith(domain)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public List<Proxy> select(URI target) {
    return toward(HttpUrl.get(target.toString()))
        .map(proxy -> InetSocketAddress.createUnresolved(proxy.host(), proxy.port()))
        .map(address -> List.of(new Proxy(Proxy.Type.HTTP, address)))
        .orElse(List.of(Proxy.NO_PROXY));
  }

  @Override
  public void connectFailed(URI target, SocketAddress proxy, IOException fault) {
    // There is no second proxy to turn to, and the call itself reports the fault.
  }

  @Override
  public @Nullable Request authenticate(@Nullable Route route, Response challenge) {
    Request request = challenge.request();
    if (request.header("Proxy-Authorization") != null) {
      return null;
    }
    return toward(request.url())
        .filter(proxy -> !proxy.username().isEmpty())
        .map(proxy -> Credentials.basic(proxy.username(), proxy.password(), UTF_8))
        .map(credentials -> request.newBuilder().header("Proxy-Authorization", credentials).build())
        .orElse(null);
  }

  /** OkHttp uses a connection again only for a client with equal proxies. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Proxies proxies && env.equals(proxies.env);
  }

  @Override
  public int hashCode() {
    return env.hashCode();
  }
}
