package skyline.internal.image;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/**
 * Writes one JPEG. stb needs a whole picture in memory, so it is given strips, each as a picture of
 * its own. They have the same tables, and join with restart markers between them.
 */
public final class JpegEncoder implements Encoder {
  /** Above 90, stb keeps colour at full resolution, which thin bright edges need. */
  private static final int QUALITY = 93;

  /** At that quality, the side of the squares that a restart interval counts. */
  private static final int BLOCK = 8;

  /** All rows but a picture's last must be added in multiples of this. */
  private static final int STRIP_ROWS = 64;

  private static final int MARKER_BYTES = 2;
  private static final short JFIF = (short) 0xffe0;
  private static final int DENSITY_IN_JFIF = 11;
  private static final byte IN_INCHES = 1;
  private static final short START_OF_FRAME = (short) 0xffc0;
  private static final short FIRST_RESTART = (short) 0xffd0;
  private static final int RESTART_MARKERS = 8;
  private static final short END_OF_IMAGE = (short) 0xffd9;
  private static final short START_OF_SCAN = (short) 0xffda;
  private static final short RESTART_INTERVAL = (short) 0xffdd;

  private final DataOutputStream out;
  private final int width;
  private final int height;
  private final int dpi;
  private int rowsDone;

  /** The file states its dots per inch, unless that is zero. */
  public JpegEncoder(OutputStream out, int width, int height, int dpi) {
    this.dpi = dpi;
    this.out = new DataOutputStream(out);
    this.width = width;
    this.height = height;
  }

  @Override
  public void add(PixelRows rows) throws IOException {
    if (rowsDone % STRIP_ROWS != 0) {
      throw new IllegalStateException("rows were added after a short strip");
    }
    for (int first = 0; first < rows.height(); first += STRIP_ROWS) {
      int count = Math.min(STRIP_ROWS, rows.height() - first);
      append(encode(rows, first, count));
      rowsDone += count;
    }
  }

  private byte[] encode(PixelRows rows, int first, int count) {
    // An exception cannot pass through stb, so the file is written afterwards.
    ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
    ByteBuffer strip = MemoryUtil.memAlloc(4 * width * count);
    try (STBIWriteCallback collect =
        STBIWriteCallback.create(
            (context, data, size) -> {
              for (int i = 0; i < size; i++) {
                jpeg.write(MemoryUtil.memGetByte(data + i));
              }
            })) {
      strip.put(0, rows.rgba(), 4 * width * first, strip.capacity());
      STBImageWrite.stbi_write_jpg_to_func(collect, 0, width, count, 4, strip, QUALITY);
    } finally {
      MemoryUtil.memFree(strip);
    }
    return jpeg.toByteArray();
  }

  /** The first strip gives the file its header. Of the others only the scan's data is kept. */
  private void append(byte[] jpeg) throws IOException {
    ByteBuffer strip = ByteBuffer.wrap(jpeg);
    int scan = find(strip, START_OF_SCAN);
    int from = scan;
    if (rowsDone == 0) {
      // The height follows the segment's length and the samples' precision.
      strip.putShort(find(strip, START_OF_FRAME) + MARKER_BYTES + 3, (short) height);
      if (dpi > 0) {
        strip.position(find(strip, JFIF) + DENSITY_IN_JFIF);
        strip.put(IN_INCHES).putShort((short) dpi).putShort((short) dpi);
      }
      out.write(jpeg, 0, scan);
      out.writeShort(RESTART_INTERVAL);
      out.writeShort(4);
      out.writeShort((width + BLOCK - 1) / BLOCK * (STRIP_ROWS / BLOCK));
    } else {
      out.writeShort(FIRST_RESTART + (rowsDone / STRIP_ROWS - 1) % RESTART_MARKERS);
      from = after(strip, scan);
    }
    out.write(jpeg, from, jpeg.length - MARKER_BYTES - from);
  }

  private static int find(ByteBuffer jpeg, short marker) {
    int at = MARKER_BYTES;
    while (jpeg.getShort(at) != marker) {
      at = after(jpeg, at);
    }
    return at;
  }

  private static int after(ByteBuffer jpeg, int segment) {
    return segment + MARKER_BYTES + jpeg.getChar(segment + MARKER_BYTES);
  }

  @Override
  public void endPicture() throws IOException {
    out.writeShort(END_OF_IMAGE);
  }
}
