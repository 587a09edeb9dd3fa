package skyline.internal.output.page;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Pattern;
import skyline.internal.job.value.Size;

/** What a server reads from a finished page, and adds to one. Users' text in it is escaped. */
public final class ServedPage {
  private static final Pattern POLICY =
      Pattern.compile("\"Content-Security-Policy\" content=\"([^\"]*)");
  private static final String GENERATOR = "<meta name=\"generator\"";

  private ServedPage() {}

  /** The page's own Content-Security-Policy, for a header. */
  public static String policy(byte[] page) {
    return POLICY
        .matcher(new String(page, ISO_8859_1))
        .results()
        .findFirst()
        .orElseThrow()
        .group(1);
  }

  /** With the tags that make a chat show that picture for its link. */
  public static byte[] withPreview(byte[] page, String pictureUrl, Size size) {
    String tags =
        new Html()
            .open("meta", "property", "og:type", "content", "website")
            .open("meta", "property", "og:image", "content", pictureUrl)
            .open("meta", "property", "og:image:width", "content", "" + size.width())
            .open("meta", "property", "og:image:height", "content", "" + size.height())
            .open("meta", "name", "twitter:card", "content", "summary_large_image")
            .toString();
    return new String(page, UTF_8).replace(GENERATOR, tags + GENERATOR).getBytes(UTF_8);
  }
}
