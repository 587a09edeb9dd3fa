package skyline.internal.source.text;

import java.io.IOException;
import java.io.Reader;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import org.jspecify.annotations.Nullable;

/** The bytes of a file or a reply, which can be read as text more than once. */
public final class Document {
  private final byte[] bytes;
  private @Nullable Boolean hasPaddedQuotes;

  public Document(byte[] bytes) {
    this.bytes = bytes;
  }

  public byte[] bytes() {
    return bytes;
  }

  /** UTF-8, unless a byte-order mark says otherwise. Despite its name, the reader needs no XML. */
  public Reader open() throws IOException {
    return XmlStreamReader.builder().setByteArray(bytes).get();
  }

  /** Whether a quotation mark may stand beside a space or a tab. In UTF-16 it always may. */
  public boolean hasPaddedQuotes() {
    hasPaddedQuotes = hasPaddedQuotes == null ? findPaddedQuote() : hasPaddedQuotes;
    return hasPaddedQuotes;
  }

  private boolean findPaddedQuote() {
    for (int i = 1; i < bytes.length - 1; i++) {
      if (bytes[i] == '"' && (isPadding(bytes[i - 1]) || isPadding(bytes[i + 1]))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isPadding(byte b) {
    return b == ' ' || b == '\t' || b == 0;
  }

  /** The text's beginning, at most {@code length} chars of it. */
  public String head(int length) throws IOException {
    char[] head = new char[length];
    try (Reader text = open()) {
      return new String(head, 0, IOUtils.read(text, head));
    }
  }
}
