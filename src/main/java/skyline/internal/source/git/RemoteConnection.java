package skyline.internal.source.git;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URL;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import javax.net.ssl.HostnameVerifier;
import javax.net.ssl.KeyManager;
import javax.net.ssl.TrustManager;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import org.eclipse.jgit.transport.http.HttpConnection;
import org.jspecify.annotations.Nullable;

/**
 * One of JGit's requests, sent by the product's own client, so that it has the same proxies and is
 * cancelled with the rest. JGit follows redirects itself.
 */
final class RemoteConnection implements HttpConnection {
  private final URL url;
  private final Sender sender;
  private final Request.Builder request = new Request.Builder();
  private final ByteArrayOutputStream body = new ByteArrayOutputStream();
  private String method = "GET";
  private @Nullable Response response;

  /** Gives a reply whose body is still to be read. */
  interface Sender {
    Response send(Request request) throws IOException;
  }

  RemoteConnection(URL url, Sender sender) {
    this.url = url;
    this.sender = sender;
  }

  /** JGit asks for a field, or the body, only after the status. */
  @Override
  public int getResponseCode() throws IOException {
    if (response == null) {
      RequestBody sent = method.equals("POST") ? RequestBody.create(body.toByteArray()) : null;
      response = sender.send(request.url(url).method(method, sent).build());
    }
    return response.code();
  }

  @Override
  public void connect() throws IOException {
    getResponseCode();
  }

  @Override
  public InputStream getInputStream() throws IOException {
    connect();
    return requireNonNull(response).body().byteStream();
  }

  @Override
  public OutputStream getOutputStream() {
    return body;
  }

  @Override
  public String getResponseMessage() {
    return "";
  }

  @Override
  public Map<String, List<String>> getHeaderFields() {
    return requireNonNull(response).headers().toMultimap();
  }

  @Override
  public List<String> getHeaderFields(String name) {
    return requireNonNull(response).headers(name);
  }

  @Override
  public @Nullable String getHeaderField(String name) {
    return requireNonNull(response).header(name);
  }

  @Override
  public @Nullable String getContentType() {
    return getHeaderField("Content-Type");
  }

  @Override
  public int getContentLength() {
    return -1;
  }

  @Override
  public URL getURL() {
    return url;
  }

  @Override
  public void setRequestProperty(String name, String value) {
    request.header(name, value);
  }

  @Override
  public void setRequestMethod(String name) {
    method = name;
  }

  @Override
  public String getRequestMethod() {
    return method;
  }

  @Override
  public boolean usingProxy() {
    return false;
  }

  // The client's own settings hold in place of all those below.

  @Override
  public void setUseCaches(boolean used) {}

  @Override
  public void setConnectTimeout(int milliseconds) {}

  @Override
  public void setReadTimeout(int milliseconds) {}

  @Override
  public void setInstanceFollowRedirects(boolean followed) {}

  @Override
  public void setDoOutput(boolean sends) {}

  @Override
  public void setFixedLengthStreamingMode(int bytes) {}

  @Override
  public void setChunkedStreamingMode(int bytes) {}

  @Override
  public void configure(KeyManager[] keys, TrustManager[] trust, SecureRandom random) {}

  @Override
  public void setHostnameVerifier(HostnameVerifier verifier) {}
}
