package skyline.internal.output.sink;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import skyline.internal.report.Failure;
import skyline.internal.report.Reasons;

/** Takes a run's files by name. Nobody sees any until all are committed. */
public interface Sink extends AutoCloseable {
  /** Refuses names that cannot all be written, before any work is done. */
  void check(List<Path> files);

  /** Proves that these can be written. If they are only patterns, nothing of them stays. */
  void reserve(List<Path> files, boolean arePatterns);

  OutputStream open(Path file) throws IOException;

  /** In place of {@link #open}, for a program that must seek in what it writes. */
  Path onDisk(Path file) throws IOException;

  /** The bytes written so far. */
  long size(Path file) throws IOException;

  void commit();

  /** Drops whatever was not committed. Any thread may call it. */
  @Override
  void close();

  static Failure cannotWrite(Path file, IOException fault) {
    return new Failure("cannot write " + file + ": " + Reasons.of(fault), fault);
  }
}
