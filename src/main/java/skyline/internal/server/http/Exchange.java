package skyline.internal.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayOutputStream;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;

/** One request and its reply. Nothing here waits for the client, so a slow one takes no thread. */
public final class Exchange {
  public static final int MOST_BODY_BYTES = 5_000_000;

  /** Java copies all that a write is given, even where the socket takes little of it. */
  private static final int SLICE_BYTES = 1 << 18;

  /** The request's attribute that {@link #standsInFor} sets. */
  public static final String TRUE_STATUS = "skyline.status";

  private final Request request;
  private final Response response;
  private final Callback done;
  private final Budget budget;

  public Exchange(Request request, Response response, Callback done, Budget budget) {
    this.request = request;
    this.response = response;
    this.done = done;
    this.budget = budget;
    // Work has its own deadlines. A read or a write that stalls still times out.
    request.addIdleTimeoutListener(timeout -> false);
    set("X-Content-Type-Options", "nosniff");
  }

  public Request request() {
    return request;
  }

  public void set(String header, String value) {
    response.getHeaders().put(header, value);
  }

  /** How long a cache may keep the reply, which with zero is not at all. */
  public void keepFor(Duration life) {
    set("Cache-Control", life.isZero() ? "no-store" : "max-age=" + life.toSeconds());
  }

  /** Whether only a picture will be shown, as in a README. */
  public boolean wantsPicture() {
    return String.valueOf(request.getHeaders().get(HttpHeader.ACCEPT)).startsWith("image/");
  }

  /** That of the file in the body, from RFC 5023's header, since proxies log a query. Or empty. */
  public String fileName() {
    String encoded = requireNonNullElse(request.getHeaders().get("Slug"), "");
    try {
      return URLDecoder.decode(encoded.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException e) {
      throw new Refusal(HttpStatus.BAD_REQUEST_400, "percent-encode the header Slug", e);
    }
  }

  /** Whether the client holds the reply of that ETag. Weak and strong ones are alike. */
  public boolean holds(String tag) {
    return request.getHeaders().getValuesList(HttpHeader.IF_NONE_MATCH).stream()
        .anyMatch(held -> held.equals("*") || held.contains(tag.substring(tag.indexOf('"'))));
  }

  public void sendNotModified() {
    response.setStatus(HttpStatus.NOT_MODIFIED_304);
    varyBy("Accept-Encoding");
    // Committed apart from its end, it gets no Content-Length of zero for a cache to adopt.
    response.write(false, null, done);
  }

  /** For the log and the metrics, where a picture with status 200 tells of an error. */
  public void standsInFor(int status) {
    request.setAttribute(TRUE_STATUS, status);
  }

  public void varyBy(String header) {
    response.getHeaders().add(HttpHeader.VARY, header);
  }

  public void send(int status, Body body) {
    byte[] bytes = body.bytes();
    response.setStatus(status);
    response.getHeaders().add(body.headers());
    if (body.gzipped() != null) {
      varyBy("Accept-Encoding");
      if (request.getHeaders().getQualityCSV(HttpHeader.ACCEPT_ENCODING).contains("gzip")) {
        set("Content-Encoding", "gzip");
        bytes = body.gzipped();
      }
    }
    response.getHeaders().put(HttpHeader.CONTENT_LENGTH, bytes.length);
    finish(bytes);
  }

  /** A part of a reply whose length is not known. The next must wait for it. */
  public CompletableFuture<Void> write(String text) {
    return Callback.Completable.with(written -> Content.Sink.write(response, false, text, written));
  }

  /** Ends the reply with these bytes. */
  public void finish(byte[] bytes) {
    ByteBuffer[] slices = new ByteBuffer[1 + bytes.length / SLICE_BYTES];
    Arrays.setAll(
        slices,
        i ->
            ByteBuffer.wrap(
                bytes, i * SLICE_BYTES, Math.min(SLICE_BYTES, bytes.length - i * SLICE_BYTES)));
    EndPoint client = client();
    CompletableFuture<Void> sent =
        Callback.Completable.with(
            written -> Content.copy(Content.Source.from(slices), response, written));
    if (!sent.isDone()) {
      budget.hold(bytes, bytes.length, client);
      sent = sent.whenComplete((none, fault) -> budget.release(bytes, client));
    }
    // Many clients read no reply until they have sent their whole body, even one that is refused.
    boolean mayBeSending =
        HttpMethod.POST.is(request.getMethod())
            && !request.getHeaders().contains(HttpHeader.EXPECT);
    done.completeWith(mayBeSending ? sent.thenCompose(none -> discardBody()) : sent);
  }

  private CompletableFuture<Void> discardBody() {
    return Callback.Completable.with(discarded -> Content.Source.consumeAll(request, discarded));
  }

  /** Ends a reply that cannot be finished. */
  public void abort(Throwable fault) {
    done.failed(fault);
  }

  /** The request's body. One past the limit is refused as soon as that is known. */
  public CompletableFuture<byte[]> body() {
    CompletableFuture<byte[]> whole = new CompletableFuture<>();
    EndPoint client = client();
    read(new ByteArrayOutputStream(), whole);
    return whole.whenComplete((bytes, fault) -> budget.release(whole, client));
  }

  private void read(ByteArrayOutputStream bytes, CompletableFuture<byte[]> whole) {
    while (Math.max(request.getLength(), bytes.size()) <= MOST_BODY_BYTES) {
      Content.Chunk chunk = request.read();
      if (chunk == null) {
        // The buffer doubles as it grows.
        budget.hold(whole, 2L * bytes.size(), client());
        request.demand(() -> read(bytes, whole));
        return;
      }
      if (Content.Chunk.isFailure(chunk)) {
        whole.completeExceptionally(
            new Refusal(
                HttpStatus.REQUEST_TIMEOUT_408, "the file did not arrive whole; send it again"));
        return;
      }
      bytes.writeBytes(BufferUtil.toArray(chunk.getByteBuffer()));
      chunk.release();
      if (chunk.isLast() && bytes.size() <= MOST_BODY_BYTES) {
        whole.complete(bytes.toByteArray());
        return;
      }
    }
    String limit = "the file is past the limit of " + MOST_BODY_BYTES / 1_000_000 + " MB";
    whole.completeExceptionally(
        new Refusal(
            HttpStatus.PAYLOAD_TOO_LARGE_413, limit + "; keep only the columns that you need"));
  }

  private EndPoint client() {
    return request.getConnectionMetaData().getConnection().getEndPoint();
  }
}
