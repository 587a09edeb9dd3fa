package skyline.internal.image;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Writes one PNG. The libraries at hand need the whole picture in memory and use one core; this
 * streams, and compresses slices of each band side by side.
 */
public final class PngEncoder implements Encoder {
  private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
  private static final byte[] ZLIB_HEADER = {0x78, 0x5e};
  private static final byte[] LAST_EMPTY_BLOCK = {3, 0};
  private static final byte FILTER_LEFT = 1;
  private static final int SLICE_PIXELS = 1 << 17;
  private static final int LEVEL = 4;
  private static final double METRES_IN_AN_INCH = 0.0254;
  private static final byte IN_METRES = 1;

  private final DataOutputStream out;
  private final int channels;
  private final Adler32 checksum = new Adler32();

  private record Slice(byte[] filtered, byte[] compressed) {}

  /** The file states its dots per inch, unless that is zero. */
  public PngEncoder(OutputStream out, int width, int height, boolean alpha, int dpi)
      throws IOException {
    this.out = new DataOutputStream(out);
    channels = alpha ? 4 : 3;
    out.write(SIGNATURE);
    ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(height);
    chunk("IHDR", header.put((byte) 8).put((byte) (alpha ? 6 : 2)).array());
    if (dpi > 0) {
      int perMetre = (int) Math.round(dpi / METRES_IN_AN_INCH);
      chunk(
          "pHYs", ByteBuffer.allocate(9).putInt(perMetre).putInt(perMetre).put(IN_METRES).array());
    }
    chunk("IDAT", ZLIB_HEADER);
  }

  @Override
  public void add(PixelRows rows) throws IOException {
    int step = Math.max(1, SLICE_PIXELS / rows.width());
    List<Slice> slices =
        IntStream.range(0, (rows.height() + step - 1) / step)
            .parallel()
            .mapToObj(
                i -> compress(filter(rows, i * step, Math.min(rows.height(), (i + 1) * step))))
            .toList();
    for (Slice slice : slices) {
      checksum.update(slice.filtered());
      chunk("IDAT", slice.compressed());
    }
  }

  private byte[] filter(PixelRows rows, int first, int end) {
    int stride = 1 + channels * rows.width();
    byte[] filtered = new byte[(end - first) * stride];
    for (int row = first; row < end; row++) {
      filterRow(
          rows.rgba(), 4 * row * rows.width(), rows.width(), filtered, (row - first) * stride);
    }
    return filtered;
  }

  private void filterRow(byte[] rgba, int from, int width, byte[] filtered, int to) {
    filtered[to] = FILTER_LEFT;
    System.arraycopy(rgba, from, filtered, to + 1, channels);
    boolean alpha = channels == 4;
    int at = to + 1 + channels;
    for (int i = from + 4; i < from + 4 * width; i += 4) {
      filtered[at++] = (byte) (rgba[i] - rgba[i - 4]);
      filtered[at++] = (byte) (rgba[i + 1] - rgba[i - 3]);
      filtered[at++] = (byte) (rgba[i + 2] - rgba[i - 2]);
      if (alpha) {
        filtered[at++] = (byte) (rgba[i + 3] - rgba[i - 1]);
      }
    }
  }

  /** A flush ends each slice on a byte, so that slices join into one deflate stream. */
  private static Slice compress(byte[] filtered) {
    Deflater deflater = new Deflater(LEVEL, true);
    deflater.setInput(filtered);
    byte[] buffer = new byte[filtered.length + filtered.length / 8 + 64];
    int length = deflater.deflate(buffer, 0, buffer.length, Deflater.SYNC_FLUSH);
    deflater.end();
    return new Slice(filtered, Arrays.copyOf(buffer, length));
  }

  @Override
  public void endPicture() throws IOException {
    int sum = (int) checksum.getValue();
    chunk("IDAT", ByteBuffer.allocate(6).put(LAST_EMPTY_BLOCK).putInt(sum).array());
    chunk("IEND", new byte[0]);
  }

  private void chunk(String type, byte[] data) throws IOException {
    CRC32 crc = new CRC32();
    crc.update(type.getBytes(US_ASCII));
    crc.update(data);
    out.writeInt(data.length);
    out.writeBytes(type);
    out.write(data);
    out.writeInt((int) crc.getValue());
  }

  /** A small picture at once, from premultiplied 0xAARRGGBB pixels, the top row first. */
  public static byte[] of(int width, int[] pixels) {
    ByteBuffer rgba = ByteBuffer.allocate(4 * pixels.length);
    for (int pixel : pixels) {
      rgba.putInt(Integer.rotateLeft(pixel, 8));
    }
    PixelRows.unpremultiply(rgba.array());
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      PngEncoder png = new PngEncoder(out, width, pixels.length / width, true, 0);
      png.add(new PixelRows(width, pixels.length / width, rgba.array()));
      png.endPicture();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }
}
