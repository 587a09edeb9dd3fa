package skyline.internal.source.http;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import okhttp3.Call;
import okhttp3.ConnectionPool;
import okhttp3.ConnectionSpec;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** Makes HTTP clients on first use, and loads TLS, which is slow, only for a call that needs it. */
final class Clients {
  private final Duration timeout;
  private final Proxies proxies;
  private final ConnectionPool connections = new ConnectionPool();
  private final List<Call> calls = new ArrayList<>();
  private boolean closed;
  private @Nullable OkHttpClient plain;
  private @Nullable OkHttpClient secure;

  Clients(Duration timeout, Proxies proxies) {
    this.timeout = timeout;
    this.proxies = proxies;
  }

  Response execute(Request request) throws IOException {
    if (!request.isHttps()) {
      Response response = newCall(request, false).execute();
      if (!response.isRedirect()) {
        return response;
      }
      // Only a redirect to HTTPS is left unfollowed; the client that can follow it starts again.
      response.close();
    }
    return newCall(request, true).execute();
  }

  private synchronized Call newCall(Request request, boolean needsTls) throws IOException {
    if (closed) {
      throw new InterruptedIOException("the client is closed");
    }
    Call call = (needsTls ? secure() : plain()).newCall(request);
    calls.add(call);
    return call;
  }

  /** Calls are cancelled, because a thread that waits on a socket heeds no interrupt. */
  synchronized void close() {
    closed = true;
    calls.forEach(Call::cancel);
    connections.evictAll();
  }

  private OkHttpClient plain() {
    if (plain == null) {
      plain =
          builder()
              .connectionSpecs(List.of(ConnectionSpec.CLEARTEXT))
              .followSslRedirects(false)
              .build();
    }
    return plain;
  }

  private OkHttpClient secure() {
    if (secure == null) {
      secure = builder().build();
    }
    return secure;
  }

  private OkHttpClient.Builder builder() {
    return new OkHttpClient.Builder()
        .connectionPool(connections)
        .callTimeout(timeout)
        .readTimeout(timeout)
        .proxySelector(proxies)
        .proxyAuthenticator(proxies);
  }
}
