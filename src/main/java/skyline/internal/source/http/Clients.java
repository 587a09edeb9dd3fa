package skyline.internal.source.http;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import okhttp3.ConnectionSpec;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** Makes HTTP clients on first use, and loads TLS, which is slow, only for a call that needs it. */
final class Clients {
  private final Duration timeout;
  private final Proxies proxies;
  private @Nullable OkHttpClient plain;
  private @Nullable OkHttpClient secure;

  Clients(Duration timeout, Proxies proxies) {
    this.timeout = timeout;
    this.proxies = proxies;
  }

  Response execute(Request request) throws IOException {
    if (!request.isHttps()) {
      Response response = plain().newCall(request).execute();
      if (!response.isRedirect()) {
        return response;
      }
      // Only a redirect to HTTPS is left unfollowed; the client that can follow it starts again.
      response.close();
    }
    return secure().newCall(request).execute();
  }

  private synchronized OkHttpClient plain() {
    if (plain == null) {
      plain =
          builder()
              .connectionSpecs(List.of(ConnectionSpec.CLEARTEXT))
              .followSslRedirects(false)
              .build();
    }
    return plain;
  }

  private synchronized OkHttpClient secure() {
    if (secure == null) {
      secure = builder().build();
    }
    return secure;
  }

  private OkHttpClient.Builder builder() {
    return new OkHttpClient.Builder()
        .callTimeout(timeout)
        .readTimeout(timeout)
        .proxySelector(proxies)
        .proxyAuthenticator(proxies);
  }
}
