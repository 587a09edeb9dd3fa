package skyline.internal.source.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import skyline.internal.source.Run;

/** In a process of its own, since JGit looks for git and times a disk only once in each. */
@DisabledOnOs(OS.WINDOWS)
class ReadOnlyTest {
  private static final FileTime LONG_AGO = FileTime.from(Instant.parse("2020-01-01T00:00:00Z"));

  @TempDir private Path home;
  @TempDir private Path elsewhere;

  @Test
  void nothingIsWrittenInARepositoryOrAtHomeAndNoGitIsRun() throws Exception {
    new MadeUpRepository(home.resolve("project")).commit("main", "first");
    Files.writeString(home.resolve(".gitconfig"), "[user]\nname = ann\n");
    Path trace = elsewhere.resolve("git-was-run");
    Path git = Files.writeString(elsewhere.resolve("git"), "#!/bin/sh\n: > '" + trace + "'\n");
    assertThat(git.toFile().setExecutable(true)).isTrue();
    // A file that is made and removed again still changes its folder's time.
    List<Path> before = filesAtHome();
    for (Path path : before) {
      Files.setLastModifiedTime(path, LONG_AGO);
    }

    Path drawn = elsewhere.resolve("commits.csv");
    ProcessBuilder skyline =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Duser.home=" + home,
                "-cp",
                System.getProperty("java.class.path"),
                "skyline.cli.Main",
                home.resolve("project").toString(),
                "2024",
                "-o",
                drawn.toString())
            .redirectErrorStream(true);
    skyline.environment().keySet().removeIf(name -> name.matches("(GIT|XDG)_.*"));
    skyline.environment().putAll(new Run().env);
    skyline.environment().putAll(Map.of("HOME", home.toString(), "PATH", elsewhere.toString()));
    Process process = skyline.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);

    assertThat(process.waitFor()).as(output).isZero();
    assertThat(drawn).content().contains("2024-03-12,1");
    assertThat(trace).doesNotExist();
    assertThat(filesAtHome()).isEqualTo(before);
    for (Path path : before) {
      assertThat(Files.getLastModifiedTime(path)).as(path.toString()).isEqualTo(LONG_AGO);
    }
  }

  private List<Path> filesAtHome() throws IOException {
    try (Stream<Path> paths = Files.walk(home)) {
      return paths.sorted().toList();
    }
  }
}
