package skyline.internal.process;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The folders in which programs are looked for, as the PATH variable lists them. */
public record SearchPath(String folders) {
  /** Windows spells it Path, and a copy of its environment no longer ignores case. */
  public static SearchPath of(Map<String, String> env) {
    return new SearchPath(env.getOrDefault("PATH", env.getOrDefault("Path", "")));
  }

  /** An empty entry is skipped: it would run a program from the current folder. */
  public Optional<Path> find(String program) {
    for (String folder : folders.split(File.pathSeparator, -1)) {
      for (String name : List.of(program, program + ".exe")) {
        File file = new File(folder, name);
        if (!folder.isEmpty() && file.isFile() && file.canExecute()) {
          return Optional.of(file.toPath());
        }
      }
    }
    return Optional.empty();
  }
}
