package skyline.internal.output.sink;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import skyline.internal.report.Failure;

class StagingTest {
  @TempDir Path folder;

  private static void write(Staging staging, Path file, String text) {
    staging.write(file, out -> out.write(text.getBytes(UTF_8)));
  }

  @Test
  void aFaultInOneFileLeavesEveryFileAsItWas() throws IOException {
    Path old = Files.writeString(folder.resolve("old.csv"), "good");
    try (Staging staging = new Staging(List.of())) {
      write(staging, old, "new");
      assertThatThrownBy(
              () ->
                  staging.write(
                      folder.resolve("b.stl"),
                      out -> {
                        out.write(1);
                        throw new IOException("No space left on device");
                      }))
          .isInstanceOf(Failure.class)
          .hasMessageEndingWith("b.stl: No space left on device");
    }
    assertThat(folder.toFile().list()).containsExactly("old.csv");
    assertThat(old).hasContent("good");
  }

  @Test
  void whenOneMoveFailsTheFilesBeforeItArePutBack() throws IOException {
    Path old = Files.writeString(folder.resolve("old.csv"), "good");
    try (Staging staging = new Staging(List.of())) {
      for (String name : List.of("old.csv", "made/new.csv", "blocked.csv", "last.csv")) {
        write(staging, folder.resolve(name), "new");
      }
      Files.createDirectories(folder.resolve("blocked.csv/inside"));
      assertThatThrownBy(staging::commit)
          .isInstanceOf(Failure.class)
          .hasMessageContaining("blocked.csv");
    }
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("old.csv", "blocked.csv");
    assertThat(old).hasContent("good");
  }

  @Test
  void nothingIsWrittenOnceItIsClosed() {
    Staging staging = new Staging(List.of());
    staging.close();
    assertThatThrownBy(() -> write(staging, folder.resolve("a.csv"), "late"))
        .isInstanceOf(Failure.class);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  @Tag("linux")
  void aReplacedFileKeepsItsLinkAndItsPermissions() throws IOException {
    Path real = Files.writeString(folder.resolve("real.csv"), "old");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link.csv"), real.getFileName());
    try (Staging staging = new Staging(List.of())) {
      write(staging, link, "new");
      staging.commit();
    }
    assertThat(link).isSymbolicLink();
    assertThat(real).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-------");
  }
}
