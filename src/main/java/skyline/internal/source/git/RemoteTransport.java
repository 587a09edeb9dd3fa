package skyline.internal.source.git;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.Proxy;
import java.net.URL;
import java.util.Set;
import java.util.function.UnaryOperator;
import okhttp3.Request;
import okhttp3.Response;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.transport.Transport;
import org.eclipse.jgit.transport.TransportHttp;
import org.eclipse.jgit.transport.URIish;
import org.eclipse.jgit.transport.http.HttpConnection;
import org.eclipse.jgit.transport.http.HttpConnectionFactory;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.report.UnknownName;
import skyline.internal.source.http.Http;

/** Opens JGit's connections to one remote, and says what its host's refusals mean. */
final class RemoteTransport implements HttpConnectionFactory {
  private static final Set<Integer> HIDDEN_OR_ABSENT = Set.of(401, 403, 404);

  private final Remote remote;

  /** As git does, it sends the token only once the host has refused to do without. */
  private boolean needsToken;

  RemoteTransport(Remote remote) {
    this.remote = remote;
  }

  Transport open(Repository into) throws IOException {
    TransportHttp transport = (TransportHttp) Transport.open(into, new URIish(remote.url().url()));
    transport.setHttpConnectionFactory(this);
    // A thin pack may build on file contents, which are not here.
    transport.setFetchThin(false);
    return transport;
  }

  @Override
  public HttpConnection create(URL url) {
    return new RemoteConnection(url, this::send);
  }

  @Override
  public HttpConnection create(URL url, Proxy ignored) {
    return create(url);
  }

  private Response send(Request request) throws IOException {
    UnaryOperator<Request> signing = remote.signing();
    boolean maySign = signing != null && Http.isSameOrigin(request.url(), remote.url());
    boolean signs = maySign && needsToken;
    Response response =
        remote.http().open(signs ? requireNonNull(signing).apply(request) : request);
    if (response.isSuccessful() || response.isRedirect()) {
      return response;
    }
    response.close();
    if (!HIDDEN_OR_ABSENT.contains(response.code())) {
      throw new Failure(
          Http.hostOf(request.url())
              + " answered with HTTP "
              + response.code()
              + ": try again later");
    }
    if (maySign && !needsToken) {
      needsToken = true;
      return send(request);
    }
    throw new UnknownName(
        ("there is no repository at " + Wording.origin(remote.shown()))
            + (signs ? " that the token can read" : " that anyone can read")
            + "; check the spelling, or clone it and give its folder");
  }
}
