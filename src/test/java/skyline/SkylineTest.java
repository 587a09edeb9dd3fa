package skyline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import skyline.internal.layout.Cities;

class SkylineTest {
  private static final LocalDate DAY = LocalDate.of(2024, 3, 1);
  private static final Contributions TEAM =
      Contributions.ofParts(
          "team",
          "member",
          Map.of("ann", Map.of(DAY, 3, DAY.plusDays(2), 1), "../bo", Map.of(DAY, 5)));

  @TempDir Path folder;

  private static SkylineBuilder builder() {
    return Skyline.builder().environment(Map.of("GITHUB_SERVER_URL", "http://127.0.0.1:9"));
  }

  private static byte[] bytes(Skyline skyline, String format) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    skyline.write(TEAM, format, out);
    return out.toByteArray();
  }

  @Test
  void aCalendarFromAMapComesBackWholeFromItsFile() {
    Skyline skyline = builder().build();
    Path file = folder.resolve("a.json");
    assertThat(skyline.write(TEAM.withUnit("km"), file)).containsExactly(file);
    Contributions again = skyline.load(Query.of(file.toString()));
    assertThat(again.days()).isEqualTo(Map.of(DAY, 8, DAY.plusDays(1), 0, DAY.plusDays(2), 1));
    assertThat(again.partsOn(DAY)).containsExactly(Map.entry("../bo", 5), Map.entry("ann", 3));
    assertThat(List.of(again.name(), again.unit(), again.total()))
        .containsExactly("team", "km", 9L);
  }

  @Test
  void fractionsAreExactAndTheWholeCallsNeverRound() {
    BigDecimal km = new BigDecimal("42.195");
    Skyline skyline = builder().build();
    Path file = folder.resolve("a.json");
    skyline.write(Contributions.ofPartAmounts("a", "who", Map.of("ann", Map.of(DAY, km))), file);
    Contributions again = skyline.load(Query.of(file));
    assertThat(List.of(again.totalAmount(), again.amounts(), again.partAmountsOn(DAY)))
        .containsExactly(km, Map.of(DAY, km), Map.of("ann", km));
    assertThatThrownBy(again::total).hasMessageContaining("totalAmount()");
    assertThatThrownBy(again::days).hasMessageContaining("amounts()");
    assertThatThrownBy(() -> again.partsOn(DAY)).hasMessageContaining("partAmountsOn(day)");
  }

  @Test
  void aPictureGivesAmountsWithTheirUnit() throws IOException {
    Contributions runs =
        Contributions.ofAmounts(
            "a", Map.of(DAY, new BigDecimal("42.195"), DAY.plusDays(1), BigDecimal.TEN));
    ByteArrayOutputStream svg = new ByteArrayOutputStream();
    builder().build().write(runs.withUnit("km"), "svg", svg);
    assertThat(svg.toString(UTF_8)).contains("52.2 km; best day, 1 Mar 2024: 42.2 km");
  }

  @ParameterizedTest
  @ValueSource(strings = {"html", "svg", "stl", "obj", "glb"})
  void aFileHoldsNoNameThatItDoesNotShowNorOneThatReordersText(String format) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Contributions secret =
        Contributions.ofParts("merger", "who", Map.of("a\u202eb", Map.of(DAY, 1)));
    builder().label("W\u202eork").build().write(secret, format, out);
    assertThat(out.toString(UTF_8)).doesNotContain("merger", "\u202e");
  }

  @Test
  void theFullHeightIsAboveZero() {
    assertThatThrownBy(() -> builder().max(0))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("`max`");
  }

  @Test
  void aMapThatIsNoCalendarIsRefused() {
    for (Map<LocalDate, Integer> counts :
        List.of(
            Map.<LocalDate, Integer>of(),
            Map.of(DAY, -1),
            Map.of(DAY, 1, DAY.minusYears(200), 1))) {
      assertThatThrownBy(() -> Contributions.of("a", counts)).isInstanceOf(UsageException.class);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"svg", "stl", "3mf", "glb", "csv", "JSON", "html"})
  void aStreamGetsTheFilesBytes(String format) throws IOException {
    Skyline skyline = builder().build();
    assertThat(skyline.write(TEAM, folder.resolve("a." + format)).get(0))
        .hasBinaryContent(bytes(skyline, format));
  }

  @Test
  void faultsAreTypedAndNameNoFlag() {
    assertThatThrownBy(() -> builder().zoom(0))
        .isInstanceOf(UsageException.class)
        .hasMessage("`zoom` must be a number from 0.1 to 50, not 0");
    assertThatThrownBy(() -> builder().width(1).build())
        .isInstanceOf(UsageException.class)
        .hasMessageStartingWith("`width`");
    assertThatThrownBy(() -> Query.demo().period("soon")).isInstanceOf(UsageException.class);
    assertThatThrownBy(() -> bytes(builder().build(), "../x.svg"))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("png");
    assertThatThrownBy(() -> builder().build().load(Query.of("none.csv")))
        .isExactlyInstanceOf(SkylineException.class)
        .hasMessageContaining("no such file");
  }

  @Test
  void noMessageOutsideTheCommandLineNamesAFlag() throws IOException {
    Path source = Path.of("src/main/java/skyline");
    try (Stream<Path> files = Files.walk(source)) {
      for (Path file :
          files
              .filter(Files::isRegularFile)
              .filter(file -> !file.startsWith(source.resolve("cli")))
              .toList()) {
        assertThat(Files.readAllLines(file))
            .as(file.toString())
            .filteredOn(
                line ->
                    line.matches(
                        ".*\"[^\"]*(?<![\\w-])(--(size|width|height|gap|label|caption|font|logo|max|add|by|unit|theme|timezone|frames|each|compare|\\w+-column)|-o)\\b.*"))
            .isEmpty();
      }
    }
  }

  @Test
  void theListenerHearsWarningsAndTheSummary() {
    List<String> heard = new ArrayList<>();
    Listener listener =
        new Listener() {
          @Override
          public void warning(String message) {
            heard.add("! " + message);
          }

          @Override
          public void note(String line) {
            heard.add(line);
          }
        };
    builder()
        .width(400)
        .listener(listener)
        .build()
        .write(Query.demo().period("2024").by("kind"), folder.resolve("a.stl"));
    assertThat(String.join("\n", heard))
        .containsSubsequence(
            "demo, 2024", "By kind: commits", "! the model is 400", "Wrote", "It prints at 400");
  }

  @Test
  void eachPartGetsAFileInsideTheFolder() {
    assertThat(builder().each(true).build().write(TEAM, folder.resolve("{name}/city.csv")))
        .containsExactly(folder.resolve("bo/city.csv"), folder.resolve("ann/city.csv"));
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("ann", "bo");
    assertThat(folder.resolve("bo/city.csv")).content().contains("2024-03-01,5");
  }

  @Test
  void eachWritesAllOrNoneAndAtMost500() throws IOException {
    Skyline each = builder().each(true).build();
    Files.createDirectory(folder.resolve("ann.csv"));
    assertThatThrownBy(() -> each.write(TEAM, folder.resolve("{name}.csv")))
        .hasMessageContaining("ann.csv");
    Map<String, Map<LocalDate, Integer>> crowd = new HashMap<>();
    IntStream.range(0, 501).forEach(i -> crowd.put("m" + i, Map.of(DAY, 1)));
    assertThatThrownBy(
            () ->
                each.write(
                    Contributions.ofParts("", "member", crowd), folder.resolve("{name}.csv")))
        .hasMessageContaining("500");
    assertThat(folder.toFile().list()).containsExactly("ann.csv");
  }

  @Test
  void aLoginOrAPathIsNeverTakenForAnythingElse() {
    for (String stranger : List.of("", "../a.csv", "org:acme", "http://127.0.0.1/a")) {
      assertThatThrownBy(() -> Query.ofLogin(stranger)).isInstanceOf(UsageException.class);
    }
    assertThatThrownBy(() -> builder().build().load(Query.of(Path.of("octocat"))))
        .hasMessageContaining("no such file");
  }

  @Test
  void aFormulaAfterASemicolonStaysTextAndReadsBack() {
    Skyline skyline = builder().build();
    Path file =
        skyline
            .write(
                Contributions.ofParts("", "who", Map.of("x;=1+1", Map.of(DAY, 1))),
                folder.resolve("a.csv"))
            .get(0);
    assertThat(file).content().doesNotContain(";=");
    assertThat(skyline.load(Query.of(file).by("who")).partsOn(DAY)).containsOnlyKeys("x;=1+1");
  }

  @Test
  @Tag("linux")
  void noInputIsOverwritten() throws IOException {
    Path font = Files.copy(Cities.DEJAVU, folder.resolve("font.stl"));
    assertThatThrownBy(() -> builder().font(font).build().write(TEAM, font))
        .isInstanceOf(UsageException.class);
    assertThat(font).hasSameBinaryContentAs(Cities.DEJAVU);
  }

  @Test
  @Tag("opengl")
  void severalThreadsGetTheSameBytesAsOneAndLeaveNoneBehind() throws Exception {
    Skyline skyline = builder().size(96, 54).card(true).build();
    List<String> formats = List.of("png", "svg", "stl", "png", "png", "3mf", "jpg", "png");
    List<Callable<byte[]>> jobs =
        formats.stream().<Callable<byte[]>>map(format -> () -> bytes(skyline, format)).toList();
    ExecutorService pool = Executors.newFixedThreadPool(4);
    List<Future<byte[]>> results = pool.invokeAll(jobs);
    pool.shutdown();
    for (int i = 0; i < jobs.size(); i++) {
      assertThat(results.get(i).get()).as(formats.get(i)).isEqualTo(jobs.get(i).call());
    }
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getName().startsWith("OpenGL")) {
        thread.join(20_000);
        assertThat(thread.isAlive()).isFalse();
      }
    }
  }

  @Test
  @Tag("opengl")
  void aCancelledWriteLeavesNothingAndTheNextWorks() {
    Skyline[] skyline = new Skyline[1];
    Listener impatient =
        new Listener() {
          @Override
          public void warning(String message) {}

          @Override
          public void progress(String task, int done, int total) {
            skyline[0].cancel();
          }
        };
    skyline[0] = builder().size(64, 36).listener(impatient).build();
    assertThatThrownBy(
            () -> skyline[0].write(TEAM, folder.resolve("a.csv"), folder.resolve("new/a.gif")))
        .isExactlyInstanceOf(SkylineException.class)
        .hasMessageContaining("cancelled");
    assertThat(folder).isEmptyDirectory();
    assertThat(skyline[0].write(TEAM, folder.resolve("a.csv"))).hasSize(1);
  }
}
