package skyline.internal.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Library;

@Tag("linux")
class NativesFolderTest {
  /** Loads LWJGL, and prints where that unpacked its library and who may enter. */
  static final class Loader {
    public static void main(String[] arguments) throws IOException {
      Natives.configure();
      Library.initialize();
      Path folder = Path.of(Configuration.LIBRARY_PATH.get());
      System.out.print(
          PosixFilePermissions.toString(Files.getPosixFilePermissions(folder)) + " " + folder);
    }
  }

  @Test
  void eachRunUnpacksInAPrivateFolderAndRemovesIt(@TempDir Path temporary) throws IOException {
    String first = load(temporary);
    assertThat(first).startsWith("rwx------ " + temporary).isNotEqualTo(load(temporary));
    assertThat(temporary).isEmptyDirectory();
  }

  private static String load(Path temporary) throws IOException {
    Process java =
        new ProcessBuilder(
                System.getProperty("java.home") + "/bin/java",
                "--enable-native-access=ALL-UNNAMED",
                "-Djava.io.tmpdir=" + temporary,
                "-cp",
                System.getProperty("java.class.path"),
                Loader.class.getName())
            .redirectErrorStream(true)
            .start();
    String said = new String(java.getInputStream().readAllBytes(), UTF_8);
    assertThat(java.onExit().join().exitValue()).as(said).isZero();
    return said;
  }
}
