package skyline.internal.source.http;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import okhttp3.ConnectionPool;
import okhttp3.ConnectionSpec;
import okhttp3.OkHttpClient;

/**
 * The HTTP clients that an engine's runs share, with their connections. TLS, which is slow to load,
 * is loaded only for a call that needs it.
 */
public final class Clients implements AutoCloseable {
  private final ConnectionPool connections = new ConnectionPool();
  private final Map<Boolean, OkHttpClient> byTls = new HashMap<>();

  /**
   * A builder whose client shares the connections. Without TLS, it follows no redirect to HTTPS.
   */
  synchronized OkHttpClient.Builder builder(boolean needsTls) {
    return byTls.computeIfAbsent(needsTls, this::create).newBuilder();
  }

  private OkHttpClient create(boolean needsTls) {
    OkHttpClient.Builder client = new OkHttpClient.Builder().connectionPool(connections);
    if (!needsTls) {
      client.connectionSpecs(List.of(ConnectionSpec.CLEARTEXT)).followSslRedirects(false);
    }
    return client.build();
  }

  @Override
  public void close() {
    connections.evictAll();
  }
}
