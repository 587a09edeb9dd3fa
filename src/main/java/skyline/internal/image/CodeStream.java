package skyline.internal.image;

import java.util.Arrays;

/** Codes of any width, packed into bytes from the low bit up. */
final class CodeStream {
  private byte[] bytes = new byte[1 << 16];
  private int length;
  private int pendingBits;
  private int pendingCount;

  void write(int code, int bits) {
    if (length + 3 > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * bytes.length);
    }
    pendingBits |= code << pendingCount;
    for (pendingCount += bits; pendingCount >= 8; pendingCount -= 8) {
      bytes[length++] = (byte) pendingBits;
      pendingBits >>>= 8;
    }
  }

  /** Gives all that was written, and starts anew. */
  byte[] finish() {
    write(0, -pendingCount & 7);
    byte[] written = Arrays.copyOf(bytes, length);
    length = 0;
    return written;
  }
}
