package skyline.internal.source.http;

import java.util.List;
import okhttp3.ConnectionPool;
import okhttp3.ConnectionSpec;
import okhttp3.OkHttpClient;
import org.jspecify.annotations.Nullable;

/**
 * The HTTP clients that an engine's runs share, with their connections. TLS, which is slow to load,
 * is loaded only for a call that needs it.
 */
public final class Clients implements AutoCloseable {
  private final ConnectionPool connections = new ConnectionPool();
  private @Nullable OkHttpClient plain;
  private @Nullable OkHttpClient secure;

  /**
   * A builder whose client shares the connections. Without TLS, it follows no redirect to HTTPS.
   */
  synchronized OkHttpClient.Builder builder(boolean needsTls) {
    if (needsTls) {
      secure =
          secure == null ? new OkHttpClient.Builder().connectionPool(connections).build() : secure;
      return secure.newBuilder();
    }
    if (plain == null) {
      plain =
          new OkHttpClient.Builder()
              .connectionPool(connections)
              .connectionSpecs(List.of(ConnectionSpec.CLEARTEXT))
              .followSslRedirects(false)
              .build();
    }
    return plain.newBuilder();
  }

  @Override
  public void close() {
    connections.evictAll();
  }
}
