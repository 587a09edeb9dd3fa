package skyline.internal.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Library;
import skyline.Query;
import skyline.Skyline;

@Tag("linux")
class NativesTest {
  @TempDir Path temporary;
  @TempDir Path home;

  /** Loads LWJGL, and prints who may enter the folder that it unpacked in, and its name. */
  static final class Loader {
    public static void main(String[] arguments) throws IOException {
      Natives.beforeLoading();
      Natives.beforeLoading();
      Library.initialize();
      Path folder = Path.of(Configuration.LIBRARY_PATH.get()).getParent().getParent();
      System.out.print(
          PosixFilePermissions.toString(Files.getPosixFilePermissions(folder)) + " " + folder);
    }
  }

  /** Writes files that need no native code, and prints what that left of LWJGL's settings. */
  static final class ModelWriter {
    public static void main(String[] arguments) {
      Skyline.builder().build().write(Query.demo(), Path.of("a.stl"), Path.of("a.svg"));
      System.out.print(List.of(new File(System.getProperty("java.io.tmpdir")).list()));
      System.out.print(Configuration.SHARED_LIBRARY_EXTRACT_DIRECTORY.get());
    }
  }

  @Test
  void eachRunUnpacksInAPrivateFolderAndRemovesIt() throws IOException {
    String first = run(Loader.class, temporary);
    assertThat(first)
        .startsWith("rwx------ " + temporary)
        .isNotEqualTo(run(Loader.class, temporary));
    assertThat(temporary).isEmptyDirectory();
  }

  @Test
  void anUnwritableTemporaryFolderLeavesNothingInTheUsers() throws IOException {
    // Not even root can make a folder in a file.
    assertThat(run(Loader.class, Files.createFile(temporary.resolve("file"))))
        .contains(home.toRealPath().toString());
    assertThat(home).isEmptyDirectory();
  }

  @Test
  void aRunWithNoNativeCodeClaimsNoFolder() throws IOException {
    assertThat(run(ModelWriter.class, temporary)).isEqualTo("[]null");
  }

  private String run(Class<?> program, Path temporaryFolder) throws IOException {
    Process java =
        new ProcessBuilder(
                System.getProperty("java.home") + "/bin/java",
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-Djava.io.tmpdir=" + temporaryFolder,
                "-Duser.home=" + home,
                "-cp",
                System.getProperty("java.class.path"),
                program.getName())
            .directory(home.toFile())
            .redirectErrorStream(true)
            .start();
    String said = new String(java.getInputStream().readAllBytes(), UTF_8);
    assertThat(java.onExit().join().exitValue()).as(said).isZero();
    return said;
  }
}
