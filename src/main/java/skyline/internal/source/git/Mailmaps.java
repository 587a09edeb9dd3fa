package skyline.internal.source.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.jspecify.annotations.Nullable;
import skyline.internal.job.Policy;

/** Finds a repository's mailmap where git does: in its files, then where the settings say. */
final class Mailmaps {
  private Mailmaps() {}

  static Mailmap of(Repository repository, Path root, Policy policy) throws IOException {
    String home = policy.home();
    List<StoredConfig> settings = settings(repository, policy.environment(), home);
    String blob = lastValue(settings, "blob", repository.isBare() ? "HEAD:.mailmap" : null);
    String file = lastValue(settings, "file", null);
    StringJoiner texts = new StringJoiner("\n");
    if (!repository.isBare()) {
      texts.add(read(root.resolve(".mailmap")));
    }
    if (blob != null) {
      texts.add(read(repository, blob));
    }
    if (file != null) {
      texts.add(read(root.resolve(file.startsWith("~/") ? home + file.substring(1) : file)));
    }
    return new Mailmap(texts.toString().replace("\uFEFF", ""));
  }

  private static @Nullable String lastValue(
      List<StoredConfig> settings, String key, @Nullable String unset) {
    String last = unset;
    for (StoredConfig config : settings) {
      String value = config.getString("mailmap", null, key);
      last = value == null ? last : value;
    }
    return last;
  }

  /** The user's, which {@link ReadOnlySystem} keeps from JGit, and then the repository's own. */
  private static List<StoredConfig> settings(
      Repository repository, Map<String, String> env, String home) throws IOException {
    String xdg = env.getOrDefault("XDG_CONFIG_HOME", "");
    String inXdg = (xdg.isEmpty() ? home + "/.config" : xdg) + "/git/config";
    String global = env.get("GIT_CONFIG_GLOBAL");
    List<String> files = global == null ? List.of(inXdg, home + "/.gitconfig") : List.of(global);
    List<StoredConfig> settings = new ArrayList<>();
    for (String name : files) {
      if (new File(name).isFile()) {
        StoredConfig config = new FileBasedConfig(new File(name), repository.getFS());
        try {
          config.load();
        } catch (ConfigInvalidException e) {
          throw new IOException(name + " is broken; \"git status\" names the line", e);
        }
        settings.add(config);
      }
    }
    settings.add(repository.getConfig());
    return settings;
  }

  private static String read(Path file) throws IOException {
    return Files.isRegularFile(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
  }

  private static String read(Repository repository, String name) throws IOException {
    try {
      ObjectId blob = repository.resolve(name);
      return blob == null ? "" : new String(repository.open(blob).getCachedBytes(), UTF_8);
    } catch (MissingObjectException e) {
      // A partial clone has every commit, but not their files.
      return "";
    }
  }
}
