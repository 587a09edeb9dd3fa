package skyline.internal.source.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.jspecify.annotations.Nullable;

/** Finds a repository's mailmap where git does: in its files, then where the settings say. */
final class Mailmaps {
  private Mailmaps() {}

  static Mailmap of(Repository repository, Path root, Map<String, String> env) throws IOException {
    String home = env.getOrDefault("HOME", env.getOrDefault("USERPROFILE", ""));
    List<StoredConfig> settings = settings(repository, env, home);
    String blob = lastValue(settings, "blob", repository.isBare() ? "HEAD:.mailmap" : null);
    String file = lastValue(settings, "file", null);
    List<byte[]> texts = new ArrayList<>();
    if (!repository.isBare()) {
      texts.add(read(root.resolve(".mailmap")));
    }
    if (blob != null) {
      texts.add(read(repository, blob));
    }
    if (file != null) {
      texts.add(read(root.resolve(file.startsWith("~/") ? home + file.substring(1) : file)));
    }
    return new Mailmap(
        texts.stream()
            .map(text -> new String(text, UTF_8).replace("\uFEFF", ""))
            .collect(joining("\n")));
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
    List<String> files =
        env.containsKey("GIT_CONFIG_GLOBAL")
            ? List.of(env.get("GIT_CONFIG_GLOBAL"))
            : List.of(
                (xdg.isEmpty() ? home + "/.config" : xdg) + "/git/config", home + "/.gitconfig");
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

  private static byte[] read(Path file) throws IOException {
    return Files.isRegularFile(file) ? Files.readAllBytes(file) : new byte[0];
  }

  private static byte[] read(Repository repository, String name) throws IOException {
    try {
      ObjectId blob = repository.resolve(name);
      return blob == null ? new byte[0] : repository.open(blob).getCachedBytes();
    } catch (MissingObjectException e) {
      // A partial clone has every commit, but not their files.
      return new byte[0];
    }
  }
}
