package skyline.text;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Set;

/** Checks a font's tables, because stb_truetype trusts them and would crash on a damaged file. */
final class FontTables {
  private static final int DIRECTORY_BYTES = 12;
  private static final int RECORD_BYTES = 16;

  /** The tables that hold offsets and counts which stb_truetype follows unchecked. */
  private static final Set<String> FOLLOWED =
      Set.of("cmap", "loca", "glyf", "hhea", "maxp", "GPOS");

  private FontTables() {}

  /** Whether the font that starts at {@code offset} has all its tables, as they were written. */
  static boolean intact(byte[] file, int offset) {
    ByteBuffer data = ByteBuffer.wrap(file);
    try {
      for (int table = 0; table < Short.toUnsignedInt(data.getShort(offset + 4)); table++) {
        int at = offset + DIRECTORY_BYTES + table * RECORD_BYTES;
        ByteBuffer content = data.slice(data.getInt(at + 8), data.getInt(at + 12));
        String tag = new String(file, at, 4, StandardCharsets.US_ASCII);
        if (FOLLOWED.contains(tag) && checksum(content) != data.getInt(at + 4)) {
          return false;
        }
      }
      return true;
    } catch (IndexOutOfBoundsException e) {
      return false;
    }
  }

  private static int checksum(ByteBuffer table) {
    int sum = 0;
    while (table.remaining() >= Integer.BYTES) {
      sum += table.getInt();
    }
    for (int shift = 24; table.hasRemaining(); shift -= 8) {
      sum += Byte.toUnsignedInt(table.get()) << shift;
    }
    return sum;
  }
}
