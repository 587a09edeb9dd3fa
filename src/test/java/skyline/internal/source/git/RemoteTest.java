package skyline.internal.source.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import okhttp3.Credentials;
import org.apache.commons.io.FileUtils;
import org.eclipse.jgit.lib.ObjectId;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import skyline.internal.report.Failure;
import skyline.internal.source.LoadedCalendar;
import skyline.internal.source.Run;

@Timeout(120)
class RemoteTest {
  private static final String APP = "repo:acme/app";
  private static final String TOKEN = "ghp_madeUpToken";
  private static final String SIGNED = Credentials.basic("x-access-token", TOKEN);

  private final Run run = new Run().period("2024");
  @TempDir private Path parent;
  @AutoClose private GitHost host;
  private GitProject project;

  @BeforeEach
  void hostAProject() throws IOException {
    project = new GitProject(parent.resolve("app"));
    project
        .write(".mailmap", "Bo <bo@example.com>\n")
        .write("web/.gitattributes", "*.inc linguist-language=PHP\n")
        .commit("ann", "core/a.rs")
        .commit("bo", "web/a.inc");
    host = new GitHost(project.folder);
    run.env.put("GITHUB_SERVER_URL", host.url());
    run.env.put("XDG_CACHE_HOME", parent.resolve("cache").toString());
  }

  private long total(String... sources) {
    return run.load(sources).calendar().total().whole();
  }

  private List<File> cached() {
    return List.copyOf(FileUtils.listFiles(parent.resolve("cache").toFile(), null, true));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void itGivesWhatACloneWouldWithoutFileContentsWhereTheHostCanLeaveThemOut(boolean filters)
      throws IOException {
    host.filters = filters;
    run.by = "language";
    assertThat(Run.parts(run.load(APP))).isEqualTo("PHP=1 Rust=1");
    assertThat(run.progress).isNotEmpty();
    run.by = "author";
    LoadedCalendar loaded = run.load(APP, "git+" + host.url() + "/acme/app/");
    assertThat(loaded.label() + " " + Run.parts(loaded)).isEqualTo("app Bo=1 ann=1");

    File copy =
        cached().stream().filter(file -> file.getName().equals("HEAD")).findAny().orElseThrow();
    ObjectId code = ObjectId.fromString(project.git("rev-parse", "HEAD:core/a.rs").strip());
    boolean hasCode =
        Repositories.with(copy.toPath().getParent(), one -> one.getObjectDatabase().has(code));
    assertThat(hasCode).isEqualTo(!filters);
    assertThat(Files.getPosixFilePermissions(parent.resolve("cache/skyline/repositories")))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
  }

  @Test
  void theCopyFollowsNewAndDeletedBranches() throws IOException {
    assertThat(total(APP)).isEqualTo(2);
    project.git("checkout", "-qb", "topic");
    project.commit("ann", "b.rs").git("checkout", "-q", "main");
    assertThat(total(APP)).isEqualTo(3);
    project.git("branch", "-qD", "topic");
    assertThat(total(APP)).isEqualTo(2);
  }

  @Test
  void aFetchThatIsCutShortOrADamagedCopyCostsOnlyTime() throws IOException {
    for (int commits = 2; commits <= 3; commits++) {
      host.cutsPacksShort = true;
      assertThatThrownBy(() -> total(APP))
          .isInstanceOf(Failure.class)
          .hasMessageStartingWith("cannot fetch");
      host.cutsPacksShort = false;
      assertThat(total(APP)).isEqualTo(commits);
      project.commit("ann", "b.rs");
    }
    for (File pack : cached().stream().filter(file -> file.getName().endsWith(".pack")).toList()) {
      Files.delete(pack.toPath());
      Files.writeString(pack.toPath(), "garbage");
    }
    assertThat(total(APP)).isEqualTo(4);
  }

  @Test
  void runsAtOnceTakeTurns() {
    List<CompletableFuture<Long>> runs =
        Stream.generate(
                () ->
                    CompletableFuture.supplyAsync(
                        () -> total(APP), work -> new Thread(work).start()))
            .limit(4)
            .toList();
    assertThat(runs.stream().map(CompletableFuture::join)).containsOnly(2L);
    assertThat(cached()).filteredOn(file -> file.getName().endsWith(".pack")).hasSize(1);
  }

  @Test
  void aCopyThatCannotBeUpdatedIsAGap() {
    total(APP);
    host.close();
    assertThatThrownBy(() -> total(APP)).hasMessageStartingWith("cannot reach");
    run.partial = true;
    assertThat(total(APP)).isEqualTo(2);
    assertThat(run.warnings).singleElement().asString().endsWith("the copy in the cache");
  }

  @Test
  void theTokenGoesOnlyToItsOwnHostAndOnlyWhenAskedFor() throws IOException {
    run.env.put("GH_TOKEN", TOKEN);
    run.env.put("GH_ENTERPRISE_TOKEN", TOKEN);
    total(APP);
    assertThat(host.authorizations).isEmpty();
    host.needed = SIGNED;
    assertThat(total(APP)).isEqualTo(2);

    try (GitHost other = new GitHost(project.folder)) {
      host.movedTo = other.url();
      assertThat(total(APP)).isEqualTo(2);
      other.needed = SIGNED;
      for (String source : List.of(APP, "git+" + other.url() + "/acme/app")) {
        assertThatThrownBy(() -> total(source)).hasMessageContaining("that anyone can read");
      }
      assertThat(other.authorizations).isEmpty();
    }
    for (File file : cached()) {
      assertThat(Files.readString(file.toPath(), ISO_8859_1)).doesNotContain(TOKEN, SIGNED);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "git+https://ann:secret@127.0.0.1:9/a/b, take the password out",
    "git+ssh://git@127.0.0.1:9/secret, clone it",
    "repo:secret, repo:OWNER/NAME",
    "repo:acme/.., repo:OWNER/NAME",
    "repo:acme/none, /acme/none"
  })
  void whatCannotBeFetchedIsRefusedInOneLine(String source, String words) {
    assertThatThrownBy(() -> total(source))
        .isInstanceOf(Failure.class)
        .hasMessageContaining(words)
        .hasMessageNotContaining("secret");
  }
}
