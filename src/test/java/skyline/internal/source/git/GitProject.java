package skyline.internal.source.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** A made-up project, written by git itself. Each commit is on the next day from 1 March 2024. */
public final class GitProject {
  public final Path folder;
  private int commits;

  public GitProject(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
    git("init", "-q", "-b", "main");
  }

  /** Changes those files, or deletes one whose name begins with "-". */
  public GitProject commit(String author, String... files) throws IOException {
    for (String file : files) {
      if (file.startsWith("-")) {
        Files.delete(folder.resolve(file.substring(1)));
      } else {
        write(file, "change " + commits);
      }
    }
    git("add", "-A");
    git(
        "commit",
        "-q",
        "--allow-empty",
        "-m",
        "Change " + commits,
        "--author",
        author + " <" + author + "@example.com>");
    commits++;
    return this;
  }

  public GitProject write(String file, String text) throws IOException {
    Files.createDirectories(folder.resolve(file).getParent());
    Files.writeString(folder.resolve(file), text);
    return this;
  }

  public String git(String... words) throws IOException {
    List<String> command = new ArrayList<>(List.of("git", "-C", folder.toString()));
    command.addAll(List.of("-c", "user.name=ann", "-c", "user.email=ann@example.com"));
    command.addAll(List.of(words));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
    builder
        .environment()
        .put("GIT_AUTHOR_DATE", LocalDate.of(2024, 3, 1).plusDays(commits) + "T12:00:00Z");
    Process process = builder.start();
    String said = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.onExit().join().exitValue()).as(said).isZero();
    return said;
  }

  @Override
  public String toString() {
    return folder.toString();
  }
}
