package skyline.internal.lettering;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Set;

/** Checks that a font's tables are all there: HarfBuzz would draw what is missing as blanks. */
final class FontTables {
  private static final int TAG_BYTES = 4;
  private static final int DIRECTORY_BYTES = 12;
  private static final int RECORD_BYTES = 16;
  private static final String COLLECTION = "ttcf";
  private static final Set<String> SIGNATURES = Set.of("\0\1\0\0", "OTTO", "true", COLLECTION);

  private FontTables() {}

  static void check(byte[] bytes, InputFile file) {
    String signature =
        new String(bytes, 0, Math.min(TAG_BYTES, bytes.length), StandardCharsets.US_ASCII);
    if (signature.startsWith("wOF")) {
      throw file.unusable("it is a WOFF web font; use its TTF or OTF version");
    }
    if (!SIGNATURES.contains(signature)) {
      throw file.unusable("it is not a TTF, OTF or TTC file");
    }
    ByteBuffer data = ByteBuffer.wrap(bytes);
    try {
      int start = signature.equals(COLLECTION) ? data.getInt(DIRECTORY_BYTES) : 0;
      for (int table = 0; table < Short.toUnsignedInt(data.getShort(start + TAG_BYTES)); table++) {
        int at = start + DIRECTORY_BYTES + table * RECORD_BYTES;
        Objects.checkFromIndexSize(data.getInt(at + 8), data.getInt(at + 12), bytes.length);
      }
    } catch (IndexOutOfBoundsException e) {
      throw file.unusable("it is damaged or cut short; get a fresh copy");
    }
  }
}
