package skyline.internal.output.sink;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps one file in memory. Any that come with it, such as an OBJ's materials, are dropped. */
public final class MemorySink implements Sink {
  private final Path name;
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private @Nullable Path scratch;

  /** The name chooses the format, and is never looked up. */
  public MemorySink(Path name) {
    this.name = name;
  }

  @Override
  public void check(List<Path> files) {
    // Memory holds no input, and nothing that could be replaced.
  }

  @Override
  public void reserve(List<Path> files, boolean arePatterns) {
    // Nor is there a folder that may refuse.
  }

  @Override
  public OutputStream open(Path file) {
    return file.equals(name) ? bytes : OutputStream.nullOutputStream();
  }

  /** Only a video needs it, as ffmpeg goes back to write the header. */
  @Override
  public synchronized Path onDisk(Path file) throws IOException {
    scratch = Files.createTempFile("skyline", null);
    return scratch;
  }

  @Override
  public synchronized long size(Path file) throws IOException {
    return scratch == null ? bytes.size() : Files.size(scratch);
  }

  @Override
  public synchronized void commit() {
    try {
      if (scratch != null) {
        Files.copy(scratch, bytes);
      }
    } catch (IOException e) {
      throw Sink.cannotWrite(name, e);
    }
  }

  public byte[] bytes() {
    return bytes.toByteArray();
  }

  @Override
  public synchronized void close() {
    if (scratch != null) {
      Staging.deleteIfPossible(scratch);
    }
  }
}
