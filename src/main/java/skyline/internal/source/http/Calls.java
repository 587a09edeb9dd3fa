package skyline.internal.source.http;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Duration;
import okhttp3.Call;
import okhttp3.HttpUrl;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import skyline.internal.job.Policy;
import skyline.internal.report.Cancellation;
import skyline.internal.report.Failure;

/** One load's calls, through its proxies and within its policy. */
record Calls(Clients clients, Policy policy, Proxies proxies, Duration timeout, Cancellation stop) {
  Response execute(Request request) throws IOException {
    if (!request.isHttps()) {
      Response response = execute(request, false);
      if (!response.isRedirect()) {
        return response;
      }
      // Only a redirect to HTTPS is left unfollowed; the client that can follow it starts again.
      response.close();
    }
    return execute(request, true);
  }

  /** With no limit on the whole call, as long as bytes keep coming. */
  Response open(Request request) throws IOException {
    return execute(request, clients.builder(request.isHttps()).followRedirects(false));
  }

  private Response execute(Request request, boolean needsTls) throws IOException {
    return execute(request, clients.builder(needsTls).callTimeout(timeout));
  }

  private Response execute(Request request, OkHttpClient.Builder client) throws IOException {
    Call call =
        client
            .readTimeout(timeout)
            .proxySelector(proxies)
            .proxyAuthenticator(proxies)
            .addNetworkInterceptor(this::checkRedirect)
            .build()
            .newCall(request);
    // A thread that waits on a socket heeds no interrupt.
    stop.onCancel(call::cancel);
    return call.execute();
  }

  /** Asks the policy before a redirect leaves its host. */
  private Response checkRedirect(Interceptor.Chain chain) throws IOException {
    HttpUrl asked = chain.request().url();
    Response response = chain.proceed(chain.request());
    String host = Http.hostOf(asked);
    String location = requireNonNullElse(response.header("Location"), "");
    HttpUrl next = response.isRedirect() ? asked.resolve(location) : null;
    boolean leaves = next != null && !Http.hostOf(next).equals(host);
    if (leaves && !policy.allows(Policy.Permission.OTHER_HOSTS)) {
      response.close();
      throw new Failure(host + " redirects to another host, which is not allowed here");
    }
    return response;
  }
}
