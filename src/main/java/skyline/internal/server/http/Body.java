package skyline.internal.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.util.regex.Pattern;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.jspecify.annotations.Nullable;
import skyline.internal.output.page.ServedPage;

/**
 * A reply's content, with the headers that follow from it. Nothing changes it, so it is shared.
 *
 * @param gzipped null where that would not help
 * @param fileName empty unless it is a file to save
 */
@SuppressWarnings("ArrayRecordComponent") // Copying a body for each reply would double its cost.
public record Body(HttpFields headers, byte[] bytes, byte @Nullable [] gzipped, String fileName) {
  private static final String POLICY = "Content-Security-Policy";
  private static final String SVG_POLICY =
      "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
  private static final Pattern PACKED = Pattern.compile("image/(png|jpeg|gif)|model/3mf");
  private static final int LEAST_TO_GZIP = 1000;

  public static Body text(String text) {
    return of("text/plain; charset=utf-8", text.getBytes(UTF_8));
  }

  public static Body of(String mediaType, byte[] bytes) {
    HttpFields.Mutable headers = HttpFields.build().put(HttpHeader.CONTENT_TYPE, mediaType);
    if (mediaType.startsWith("text/html")) {
      headers.put(POLICY, ServedPage.policy(bytes));
    } else if (mediaType.equals("image/svg+xml")) {
      headers.put(POLICY, SVG_POLICY);
    }
    boolean shrinks = bytes.length >= LEAST_TO_GZIP && !PACKED.matcher(mediaType).matches();
    return new Body(headers.asImmutable(), bytes, shrinks ? gzip(bytes) : null, "");
  }

  /** The name must hold no space, as {@code FileNames} sees to. */
  public Body named(String name) {
    HttpFields.Mutable more =
        HttpFields.build(headers)
            .put(
                "Content-Disposition",
                "inline; filename*=UTF-8''" + URLEncoder.encode(name, UTF_8));
    return new Body(more.asImmutable(), bytes, gzipped, name);
  }

  public int weight() {
    return bytes.length + (gzipped == null ? 0 : gzipped.length);
  }

  private static byte[] gzip(byte[] bytes) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    GzipParameters quick = new GzipParameters();
    quick.setCompressionLevel(3);
    try (OutputStream out = new GzipCompressorOutputStream(packed, quick)) {
      out.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return packed.toByteArray();
  }
}
