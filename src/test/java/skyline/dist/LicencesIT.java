package skyline.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** Reads the packaged jar, so it runs after the build makes one. */
class LicencesIT {
  private static final Path FOLDER = Path.of("src/dist/licenses");

  @Test
  void everyPackageInTheJarIsListed() throws IOException {
    List<String> listed = quoted("[a-z0-9.]+(?<!\\.txt|\\.jar)");
    Set<String> unlisted = new TreeSet<>();
    try (ZipFile jar = new ZipFile("target/skyline.jar")) {
      jar.stream()
          .map(ZipEntry::getName)
          .filter(name -> name.endsWith(".class") && !name.matches("(skyline|META-INF)/.*"))
          .map(name -> name.substring(0, name.lastIndexOf('/') + 1).replace('/', '.'))
          .filter(name -> listed.stream().noneMatch(owner -> name.startsWith(owner + ".")))
          .forEach(unlisted::add);
    }
    assertThat(unlisted).as("packages missing from " + FOLDER + "/README.md").isEmpty();
  }

  @Test
  void everyTextThatTheListNamesIsInTheJar() throws IOException {
    try (ZipFile jar = new ZipFile("target/skyline.jar")) {
      assertThat(jar.stream().map(entry -> entry.getName().replaceAll(".*/", "")))
          .contains("LICENSE")
          .containsAll(quoted("[\\w.-]+\\.txt"));
    }
  }

  private static List<String> quoted(String pattern) throws IOException {
    return Pattern.compile("(?<=`)" + pattern + "(?=`)")
        .matcher(Files.readString(FOLDER.resolve("README.md")))
        .results()
        .map(MatchResult::group)
        .toList();
  }
}
