package skyline.image;

import java.util.Arrays;

/** GIF's compression, taking a near colour wherever that lengthens the current string. */
final class LossyLzw {
  private static final int CLEAR_CODE = 256;
  private static final int END_CODE = 257;
  private static final int MOST_CODES = 4096;

  private final GifPalette palette;
  private final short[] childByIndex = new short[MOST_CODES << 8];
  private final int[] slotOf = new int[MOST_CODES];
  private final short[] firstChild = new short[MOST_CODES];
  private final short[] nextSibling = new short[MOST_CODES];
  private byte[] bytes = new byte[1 << 16];
  private int length;
  private int pendingBits;
  private int pendingCount;
  private int nextCode = END_CODE + 1;

  LossyLzw(GifPalette palette) {
    this.palette = palette;
  }

  /** Compresses the box, and notes on the canvas what was really painted. */
  byte[] compress(GifCanvas canvas, GifCanvas.Box box) {
    length = 0;
    forget();
    emit(CLEAR_CODE);
    int string = -1;
    for (int y = box.top(); y < box.top() + box.height(); y++) {
      int start = y * canvas.width + box.left();
      for (int at = start; at < start + box.width(); at++) {
        int index = canvas.wanted[at] & 255;
        int longer = string < 0 ? 0 : extend(string, index, canvas, at);
        if (longer != 0) {
          string = longer;
          index = slotOf[longer] & 255;
        } else {
          if (string >= 0) {
            emit(string);
            learn(string, index);
          }
          string = index;
        }
        if (index != GifPalette.UNCHANGED) {
          canvas.shown[at] = (byte) index;
        }
      }
    }
    emit(string);
    // The decoder learns from the last string too, which may widen the end code.
    learn(string, 0);
    emit(END_CODE);
    write(0, -pendingCount & 7);
    return Arrays.copyOf(bytes, length);
  }

  /** The known string that is one acceptable pixel longer, or 0. */
  private int extend(int string, int index, GifCanvas canvas, int at) {
    int best = childByIndex[string << 8 | index];
    int limit = canvas.tolerance[at];
    if (best != 0 || limit < 0) {
      return best;
    }
    int rgb = canvas.source[at];
    for (int child = firstChild[string]; child != 0; child = nextSibling[child]) {
      int other = slotOf[child] & 255;
      int distance =
          other == GifPalette.UNCHANGED
              ? Integer.MAX_VALUE
              : GifPalette.distance(palette.rgb(other), rgb);
      if (distance <= limit) {
        limit = distance;
        best = child;
      }
    }
    return best;
  }

  private void learn(int string, int index) {
    if (nextCode == MOST_CODES) {
      emit(CLEAR_CODE);
      forget();
      return;
    }
    slotOf[nextCode] = string << 8 | index;
    childByIndex[slotOf[nextCode]] = (short) nextCode;
    nextSibling[nextCode] = firstChild[string];
    firstChild[string] = (short) nextCode++;
  }

  private void forget() {
    while (nextCode > END_CODE + 1) {
      childByIndex[slotOf[--nextCode]] = 0;
    }
    Arrays.fill(firstChild, (short) 0);
  }

  private void emit(int code) {
    write(code, Integer.SIZE - Integer.numberOfLeadingZeros(nextCode - 1));
  }

  private void write(int code, int bits) {
    if (length + 3 > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * bytes.length);
    }
    pendingBits |= code << pendingCount;
    for (pendingCount += bits; pendingCount >= 8; pendingCount -= 8) {
      bytes[length++] = (byte) pendingBits;
      pendingBits >>>= 8;
    }
  }
}
