package skyline.internal.lettering;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import skyline.internal.report.Failure;
import skyline.internal.report.Reasons;
import skyline.internal.report.Reporter;

/**
 * A font or logo file that the user gave.
 *
 * @param kind "font" or "logo"
 */
public record InputFile(String kind, Path path) {
  private static final int MOST_BYTES = 64 << 20;

  byte[] bytes() {
    try (InputStream in = Files.newInputStream(path)) {
      byte[] bytes = in.readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) {
        throw unusable("it is over the limit of 64 MB");
      }
      if (bytes.length == 0) {
        throw unusable("the file is empty");
      }
      return bytes;
    } catch (IOException e) {
      throw new Failure("cannot read the " + kind + " " + path + ": " + Reasons.of(e), e);
    }
  }

  /** UTF-8, unless a byte-order mark or an XML declaration says otherwise. */
  public String text() {
    try {
      return IOUtils.toString(XmlStreamReader.builder().setByteArray(bytes()).get());
    } catch (IOException e) {
      throw unusable("its encoding is unknown; save it as UTF-8");
    }
  }

  public void warn(Reporter reporter, String fault) {
    reporter.warn("the " + kind + " " + path + " " + fault);
  }

  public Failure unusable(String reason) {
    return new Failure("cannot use the " + kind + " " + path + ": " + reason);
  }
}
