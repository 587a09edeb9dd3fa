package skyline.internal.image;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/** Writes one JPEG. stb needs the whole picture, which is gathered outside the Java heap. */
public final class JpegEncoder implements Encoder, AutoCloseable {
  /** Above 90, stb keeps colour at full resolution, which thin bright edges need. */
  private static final int QUALITY = 93;

  private final OutputStream out;
  private final int width;
  private final ByteBuffer picture;

  public JpegEncoder(OutputStream out, int width, int height) {
    this.out = out;
    this.width = width;
    picture = MemoryUtil.memAlloc(3 * width * height);
  }

  @Override
  public void add(PixelRows rows) {
    byte[] rgba = rows.rgba();
    byte[] rgb = new byte[rgba.length / 4 * 3];
    for (int from = 0, to = 0; to < rgb.length; from += 4, to += 3) {
      rgb[to] = rgba[from];
      rgb[to + 1] = rgba[from + 1];
      rgb[to + 2] = rgba[from + 2];
    }
    picture.put(rgb);
  }

  @Override
  public void endPicture() throws IOException {
    // An exception cannot pass through stb, so the file is written afterwards.
    ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
    try (STBIWriteCallback collect =
        STBIWriteCallback.create(
            (context, data, size) -> {
              byte[] piece = new byte[size];
              STBIWriteCallback.getData(data, size).get(piece);
              jpeg.writeBytes(piece);
            })) {
      STBImageWrite.stbi_write_jpg_to_func(
          collect, 0, width, picture.position() / 3 / width, 3, picture.rewind(), QUALITY);
    }
    jpeg.writeTo(out);
  }

  @Override
  public void close() {
    MemoryUtil.memFree(picture.rewind());
  }
}
