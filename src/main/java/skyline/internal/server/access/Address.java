package skyline.internal.server.access;

import java.util.List;
import java.util.Locale;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;
import skyline.internal.output.Format;
import skyline.internal.output.Formats;
import skyline.internal.server.http.Refusal;

/**
 * A path such as {@code octocat/2025.svg}, taken apart. Nothing in it is checked yet.
 *
 * @param format null for the interactive page
 */
public record Address(String name, @Nullable String period, @Nullable Format format) {
  /** The server's own names begin so, which no login does. */
  public static final String OWN = "-/";

  public static final String DEMO_NAME = OWN + "demo";
  public static final String UPLOAD = OWN + "file";

  /** A name may hold dots, so only a known extension ends it. On a known host it has two parts. */
  public static Address parse(String path, List<String> hosts) {
    Format format = Formats.find(path).orElse(null);
    String bare =
        format == null ? path.replaceFirst("/$", "") : path.substring(0, path.lastIndexOf('.'));
    List<String> parts = List.of(bare.split("/", -1));
    boolean isPrefixed =
        bare.startsWith(OWN) || hosts.contains(parts.get(0).toLowerCase(Locale.ROOT));
    int inName = Math.min(parts.size(), isPrefixed ? 2 : 1);
    if (parts.size() > inName + 1) {
      throw unknown();
    }
    return new Address(
        String.join("/", parts.subList(0, inName)),
        parts.size() > inName ? parts.get(inName) : null,
        format);
  }

  static Refusal unknown() {
    return new Refusal(
        HttpStatus.NOT_FOUND_404,
        "there is no such address; they look like /LOGIN, /LOGIN/2025 and /LOGIN/2025.svg");
  }
}
