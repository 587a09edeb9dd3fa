package skyline.internal.image;

import java.util.Arrays;

/**
 * GIF's compression, with a choice: each code is the known string that covers the most pixels for
 * the least visible error, though it may match none of them exactly.
 */
final class LossyLzw {
  private static final int CLEAR_CODE = 256;
  private static final int END_CODE = 257;
  private static final int MOST_CODES = 4096;

  /** What covering one more pixel saves, in codes. */
  private static final float PIXEL_WORTH = 0.4f;

  private static final float MOST_PIXEL_COST = 1;
  private static final float MOST_STRING_COST = 2;

  private final GifCanvas canvas;
  private final GifPalette palette;
  private final CodeStream stream = new CodeStream();

  /** Each string is an earlier one and one more entry, held as {@code earlier << 8 | entry}. */
  private final int[] makeUp = new int[MOST_CODES];

  /** A string continued by an unchanged pixel. Those continued by a colour are a linked list. */
  private final short[] keptChild = new short[MOST_CODES];

  private final short[] firstChild = new short[MOST_CODES];
  private final short[] nextSibling = new short[MOST_CODES];

  /** How many pixels longer than each string its longest continuation is. */
  private final short[] reach = new short[MOST_CODES];

  private int nextCode;
  private int start;
  private int end;
  private int bestString;
  private int bestEnd;
  private float bestScore;

  LossyLzw(GifCanvas canvas, GifPalette palette) {
    this.canvas = canvas;
    this.palette = palette;
    for (int entry = 0; entry < GifPalette.SIZE; entry++) {
      makeUp[entry] = entry;
    }
  }

  /** Compresses a run of pixels, and notes on the canvas what was really painted. */
  byte[] compress(int from, int to) {
    end = to;
    forget();
    emit(CLEAR_CODE);
    int previous = -1;
    for (start = from; start < end; start = bestEnd) {
      choose();
      int first = paint();
      if (previous >= 0) {
        learn(previous, first);
      }
      emit(bestString);
      previous = bestString;
      if (nextCode == MOST_CODES - 1) {
        emit(CLEAR_CODE);
        forget();
        previous = -1;
      }
    }
    // The decoder has learnt from the last string too, which may widen the end code.
    nextCode += previous >= 0 ? 1 : 0;
    emit(END_CODE);
    return stream.finish();
  }

  private void choose() {
    bestScore = -GifCanvas.FORBIDDEN;
    if (canvas.keepCost[start] <= MOST_PIXEL_COST) {
      explore(GifPalette.UNCHANGED, start + 1, canvas.keepCost[start]);
    }
    int nearest = canvas.nearest[start] & 255;
    for (int entry : palette.neighbours[nearest]) {
      float cost = canvas.weight[start] * palette.between[nearest << 8 | entry];
      if (cost > PIXEL_WORTH) {
        break;
      }
      if (PIXEL_WORTH * (1 + reach[entry]) - cost > bestScore) {
        explore(entry, start + 1, cost);
      }
    }
  }

  /** Scores a string that ends before {@code at}, and every affordable one that continues it. */
  private void explore(int string, int at, float cost) {
    // Most of a frame is unchanged, and repainting a pixel that is right seldom pays.
    while (at < end && keptChild[string] != 0 && canvas.keepCost[at] == 0) {
      string = keptChild[string];
      at++;
    }
    float score = PIXEL_WORTH * (at - start) - cost;
    if (score > bestScore) {
      bestScore = score;
      bestString = string;
      bestEnd = at;
    }
    if (at == end) {
      return;
    }
    float affordable =
        MOST_STRING_COST - cost < MOST_PIXEL_COST ? MOST_STRING_COST - cost : MOST_PIXEL_COST;
    int kept = keptChild[string];
    float keepCost = canvas.keepCost[at];
    if (kept != 0
        && keepCost <= affordable
        && score + PIXEL_WORTH * (1 + reach[kept]) - keepCost > bestScore) {
      explore(kept, at + 1, cost + keepCost);
    }
    int row = (canvas.nearest[at] & 255) << 8;
    float weight = canvas.weight[at];
    float[] between = palette.between;
    for (int child = firstChild[string]; child != 0; child = nextSibling[child]) {
      float more = weight * between[row | (makeUp[child] & 255)];
      if (more <= affordable && score + PIXEL_WORTH * (1 + reach[child]) - more > bestScore) {
        explore(child, at + 1, cost + more);
      }
    }
  }

  /** Shows the chosen string, and gives its first entry. */
  private int paint() {
    int entry = 0;
    for (int at = bestEnd - 1, string = bestString;
        at >= start;
        at--, string = makeUp[string] >> 8) {
      entry = makeUp[string] & 255;
      if (entry != GifPalette.UNCHANGED) {
        canvas.paint(at, entry);
      }
    }
    return entry;
  }

  private void learn(int string, int entry) {
    short code = (short) nextCode++;
    makeUp[code] = string << 8 | entry;
    if (entry != GifPalette.UNCHANGED) {
      nextSibling[code] = firstChild[string];
      firstChild[string] = code;
    } else if (keptChild[string] == 0) {
      keptChild[string] = code;
    }
    for (short further = 1; reach[string] < further; further++) {
      reach[string] = further;
      if (string < GifPalette.SIZE) {
        break;
      }
      string = makeUp[string] >> 8;
    }
  }

  private void forget() {
    nextCode = END_CODE + 1;
    Arrays.fill(keptChild, (short) 0);
    Arrays.fill(firstChild, (short) 0);
    Arrays.fill(reach, (short) 0);
  }

  private void emit(int code) {
    stream.write(code, Integer.SIZE - Integer.numberOfLeadingZeros(nextCode - 1));
  }

  /** Codes of any width, packed into bytes from the low bit up. */
  private static final class CodeStream {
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
}
