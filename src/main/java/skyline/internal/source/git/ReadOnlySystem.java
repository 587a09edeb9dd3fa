package skyline.internal.source.git;

import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;

/**
 * Keeps JGit to reading. Left alone, it runs git to find the system's settings, spends seconds
 * timing the disk with files that it writes into the repository, and saves the result at home.
 */
final class ReadOnlySystem extends SystemReader.Delegate {
  private ReadOnlySystem(SystemReader usual) {
    super(usual);
  }

  static synchronized void install() {
    if (!(SystemReader.getInstance() instanceof ReadOnlySystem)) {
      SystemReader.setInstance(new ReadOnlySystem(SystemReader.getInstance()));
    }
  }

  @Override
  public FileBasedConfig openSystemConfig(Config parent, FS fs) {
    return new FixedConfig(fs);
  }

  @Override
  public FileBasedConfig openUserConfig(Config parent, FS fs) {
    return new FixedConfig(fs);
  }

  @Override
  public FileBasedConfig openJGitConfig(Config parent, FS fs) {
    return new FixedConfig(fs);
  }

  /** Settings that are in no file, and that say every disk has been timed already. */
  private static final class FixedConfig extends FileBasedConfig {
    FixedConfig(FS fs) {
      super(null, null, fs);
    }

    @Override
    public void load() {
      // There is no file.
    }

    @Override
    public boolean isOutdated() {
      return false;
    }

    @Override
    public String getString(String section, String subsection, String name) {
      return section.equals("filesystem")
          ? "1 milliseconds"
          : super.getString(section, subsection, name);
    }
  }
}
