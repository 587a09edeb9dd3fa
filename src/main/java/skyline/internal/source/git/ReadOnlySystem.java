package skyline.internal.source.git;

import java.io.IOException;
import org.apache.commons.io.function.IOSupplier;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;
import org.jspecify.annotations.Nullable;

/**
 * Keeps JGit to reading. Left alone, it runs git to find the system's settings, spends seconds
 * timing the disk with files that it writes into the repository, and saves the result at home.
 *
 * <p>JGit has one {@link SystemReader} for the whole process. This one is in place only while a
 * repository is being read, and meanwhile gives a host program's own calls their usual settings.
 */
final class ReadOnlySystem extends SystemReader.Delegate {
  private static final ThreadLocal<Boolean> IS_READING = ThreadLocal.withInitial(() -> false);

  private static @Nullable ReadOnlySystem installed;
  private static int users;

  private final SystemReader usual;
  private final StoredConfig fixed = new FixedConfig();

  private ReadOnlySystem(SystemReader usual) {
    super(usual);
    this.usual = usual;
  }

  static <T> T during(IOSupplier<T> reading) throws IOException {
    install();
    IS_READING.set(true);
    try {
      return reading.get();
    } finally {
      IS_READING.remove();
      restore();
    }
  }

  private static synchronized void install() {
    if (users++ == 0) {
      installed = new ReadOnlySystem(SystemReader.getInstance());
      SystemReader.setInstance(installed);
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private static synchronized void restore() {
    if (--users == 0 && installed != null && SystemReader.getInstance() == installed) {
      SystemReader.setInstance(installed.usual);
    }
  }

  @Override
  public StoredConfig getUserConfig() throws ConfigInvalidException, IOException {
    return isOwnCall() ? fixed : usual.getUserConfig();
  }

  @Override
  public StoredConfig getSystemConfig() throws ConfigInvalidException, IOException {
    return isOwnCall() ? fixed : usual.getSystemConfig();
  }

  @Override
  public StoredConfig getJGitConfig() throws ConfigInvalidException, IOException {
    return isOwnCall() ? fixed : usual.getJGitConfig();
  }

  private static boolean isOwnCall() {
    return IS_READING.get() || isTimingDisk();
  }

  /** JGit does that in Java's common pool, which the host shares, so only the stack can tell. */
  private static boolean isTimingDisk() {
    String timer = FS.FileStoreAttributes.class.getName();
    return StackWalker.getInstance()
        .walk(frames -> frames.anyMatch(frame -> frame.getClassName().equals(timer)));
  }

  /** Settings that are in no file, and that say every disk has been timed already. */
  private static final class FixedConfig extends StoredConfig {
    /** JGit remembers the answer for the host too, so it is the one that suits any disk. */
    private static final String COARSEST_FILE_TIME = "2 seconds";

    @Override
    public void load() {
      // There is no file.
    }

    @Override
    public void save() {
      // Nothing is ever set.
    }

    @Override
    public String getString(String section, String subsection, String name) {
      return section.equals("filesystem")
          ? COARSEST_FILE_TIME
          : super.getString(section, subsection, name);
    }
  }
}
