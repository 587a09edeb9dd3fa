package skyline.internal.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;

/** The files of one run: checked before the calendar is fetched, then written all or not at all. */
public final class Outputs implements AutoCloseable {
  private static final long README_BYTES = 5_000_000;

  private final List<Target> targets;
  private final RenderOptions direction;
  private final Reporter reporter;
  private final Staging staging = new Staging();
  private final RasterWriter photographer;

  /** A target as it was written. */
  public record Written(Target target, int files, long bytes) {}

  /** Refuses what is wrong with the command itself. No output may replace one of the inputs. */
  public Outputs(
      List<Target> targets,
      RenderOptions direction,
      List<Path> inputs,
      String searchPath,
      Reporter reporter) {
    this.targets = targets;
    this.direction = direction;
    this.reporter = reporter;
    photographer = new RasterWriter(direction, staging, searchPath, reporter);
    Set<Path> taken = new HashSet<>();
    for (Target target : targets) {
      photographer.check(target);
      for (Path file : target.files(direction.frames())) {
        if (!taken.add(Staging.destination(file))) {
          throw new Misuse(
              file + " would be written twice; give each output and theme a name of its own");
        }
      }
    }
    for (Path input : inputs) {
      if (taken.contains(Staging.destination(input))) {
        throw new Misuse(
            input + " is read by this command, so it cannot be an output; choose another name");
      }
    }
  }

  /** Proves that every file can be written, and starts OpenGL if any needs it. */
  public void prepare() {
    for (Target target : targets) {
      if (target.format().needsOpenGl()) {
        photographer.warmUp(target);
      }
      for (Path file : target.files(direction.frames())) {
        staging.draft(file);
      }
    }
  }

  public List<Written> write(Subject subject) {
    Writers writers = new Writers(subject, direction, staging, photographer);
    List<Written> written = new ArrayList<>();
    for (Target target : targets) {
      List<Path> files = target.files(direction.frames());
      long bytes = 0;
      try {
        writers.write(target, files);
        for (Path file : files) {
          bytes += Files.size(staging.draft(file));
        }
      } catch (IOException e) {
        throw Staging.cannotWrite(target.path(), e);
      }
      if (target.format() == Format.GIF && bytes > README_BYTES) {
        reporter.warn(
            target.path()
                + " is over the 5 MB that GitHub shows in a README; fewer --frames or a smaller --size shrinks it");
      }
      written.add(new Written(target, files.size(), bytes));
    }
    staging.commit();
    return written;
  }

  /** Safe from another thread, as on Ctrl-C. */
  @Override
  public void close() {
    photographer.close();
    staging.close();
  }
}
