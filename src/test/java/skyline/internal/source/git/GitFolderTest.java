package skyline.internal.source.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Calendars;
import skyline.internal.report.Failure;
import skyline.internal.source.Run;

class GitFolderTest {
  private final Run run = new Run().period("all");
  @TempDir private Path parent;
  private Path folder;
  private MadeUpRepository repository;

  @BeforeEach
  void createRepository() throws IOException {
    folder = parent.resolve("project");
    repository = new MadeUpRepository(folder);
  }

  private ObjectId commit(String ref, String email, String when, ObjectId... parents)
      throws IOException {
    return repository.commit(
        ref, "Author " + email.charAt(0) + " <" + email + ">", when, "", parents);
  }

  private Calendar load() {
    return run.load(folder.toString()).calendar();
  }

  @Test
  void eachCommitCountsOnceOnItsAuthorsDay() throws IOException {
    ObjectId root = commit("tags/v1", "a@example.com", "2024-03-12T23:30-05:00");
    commit("heads/main", "a@example.com", "2024-03-14T10:00Z", root);
    commit("remotes/origin/side", "b@example.com", "2024-03-14T11:00Z", root);
    commit("stash", "a@example.com", "2024-03-20T10:00Z", root);
    assertThat(Calendars.activeDays(load())).isEqualTo("2024-03-12=1 2024-03-14=2");
    assertThat(load().range().first()).isEqualTo("2024-01-01");
    assertThat(run.load(folder.resolve(".git").toString()).calendar().name()).isEqualTo("project");
    run.zone("UTC");
    assertThat(Calendars.activeDays(load())).isEqualTo("2024-03-13=1 2024-03-14=2");
    assertThat(run.warnings).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "A@example.com, 2",
    "old@example.org, 1",
    "Proper Name, 2",
    "author b, 1",
    "@example.com, 3",
    "a@example, 0"
  })
  void authorsAreMatchedWholeAndThroughTheMailmap(String author, long commits) throws IOException {
    Files.writeString(
        folder.resolve(".mailmap"),
        "# <ba@example.com> <a@example.com>\nProper Name <a@example.com>\nProper Name <a@example.com> <OLD@example.org>\n");
    commit("heads/one", "a@example.com", "2024-03-12T10:00Z");
    commit("heads/two", "ba@example.com", "2024-03-12T10:00Z");
    commit("heads/three", "old@example.org", "2024-03-12T10:00Z");
    run.authors(author);
    assertThat(load().total()).isEqualTo(Amount.of(commits));
    assertThat(run.warnings).hasSize(commits == 0 ? 1 : 0);
  }

  @Test
  void aPartOfAnAuthorIsAnsweredWithTheWhole() throws IOException {
    commit("heads/main", "ba@example.com", "2024-03-12T10:00Z");
    run.authors("BA@");
    assertThat(load().total()).isEqualTo(Amount.ZERO);
    assertThat(run.warnings).singleElement().asString().contains("as in \"ba@example.com\"");
  }

  @Test
  void commitsDatedAfterTodayAreLeftOutWithAWarning() throws IOException {
    commit("heads/main", "a@example.com", "2024-03-12T10:00Z");
    commit("heads/side", "a@example.com", "2030-01-01T10:00Z");
    assertThat(load().total()).isEqualTo(Amount.of(1));
    assertThat(run.warnings).singleElement().asString().contains("1 commit dated after today");
  }

  @Test
  void aDamagedRepositoryFailsWithAdvice() throws IOException {
    commit(
        "heads/main", "a@example.com", "2024-03-12T10:00Z", ObjectId.fromString("12".repeat(20)));
    assertThatThrownBy(this::load).isInstanceOf(Failure.class).hasMessageContaining("git fsck");
    repository.write("heads/main", "nonsense".getBytes(UTF_8));
    assertThatThrownBy(this::load).isInstanceOf(Failure.class).hasMessageContaining("git fsck");
    Files.writeString(folder.resolve(".git/config"), "[[[");
    assertThatThrownBy(this::load).isInstanceOf(Failure.class).hasMessageContaining("config");
  }

  @Test
  void aShallowCloneIsWholeOnlyAfterItsCut() throws IOException {

    ObjectId root = commit("heads/main", "a@example.com", "2024-03-12T10:00Z");
    String person = " a <a@example.com> 1710410400 +0000\n";
    String text =
        "tree "
            + "ab".repeat(20)
            + "\nparent "
            + root.name()
            + "\nauthor"
            + person
            + "committer"
            + person
            + "\n";
    ObjectId edge = repository.write("heads/main", text.getBytes(UTF_8));
    commit("heads/main", "a@example.com", "2025-01-01T10:00Z", edge);
    Files.writeString(folder.resolve(".git/shallow"), edge.name() + "\n");

    for (String period : List.of("all", "2023", "2024")) {
      run.period(period);
      assertThatThrownBy(this::load)
          .hasMessageContainingAll("14 Mar 2024", "--unshallow", "`partial`");
    }
    run.period("2025");
    assertThat(load().total()).isEqualTo(Amount.ONE);
    assertThat(run.warnings).isEmpty();
    run.period("all").partial = true;
    assertThat(load().total()).isEqualTo(Amount.of(2));
    assertThat(run.warnings).singleElement().asString().contains("shallow");
  }

  @ParameterizedTest
  @CsvSource({"''", "garbage", "0000000000000000000000000000000000000000"})
  void aBrokenRefFailsTheRun(String content) throws IOException {
    commit("heads/main", "a@example.com", "2024-03-12T10:00Z");
    Files.writeString(folder.resolve(".git/refs/heads/main.lock"), "");
    Files.writeString(folder.resolve(".git/refs/heads/work"), content);
    assertThatThrownBy(this::load).hasMessageContaining("git fsck");
  }

  @Test
  void aReplacedCommitLeadsToItsReplacementsParents() throws IOException {
    ObjectId old = commit("old", "a@example.com", "2023-01-01T10:00Z");
    ObjectId root = commit("heads/main", "a@example.com", "2024-03-12T10:00Z");
    commit("replace/" + root.name(), "a@example.com", "2024-03-13T10:00Z", old);
    assertThat(Calendars.activeDays(load())).isEqualTo("2023-01-01=1 2024-03-13=1");
  }

  @ParameterizedTest
  @CsvSource({"project/.git/config, ../names", ".gitconfig, ~/names"})
  void theSettingsMayNameAMailmap(String settings, String name) throws IOException {
    commit("heads/main", "a@example.com", "2024-03-12T10:00Z");
    Files.writeString(parent.resolve("names"), "Proper <a@example.com>\n");
    Files.writeString(
        parent.resolve(settings), "[core]\nbare = false\n[mailmap]\nfile = " + name + "\n");
    run.env.put("HOME", parent.toString());
    assertThat(Run.parts(run.with("by=author").load(folder.toString()))).isEqualTo("Proper=1");
  }

  @Test
  void oneNameInSeveralSpellingsIsOneAuthor() throws IOException {
    List<String> spellings = List.of("zo\u00eb", "Zo\u00eb", "Zoe\u0308", "Zo\u00eb");
    for (int i = 0; i < spellings.size(); i++) {
      repository.commit(
          "heads/b" + i, spellings.get(i) + " <z" + i + "@example.com>", "2024-03-12T10:00Z", "");
    }
    assertThat(Run.parts(run.with("by=author").load(folder.toString()))).isEqualTo("Zo\u00eb=4");
    run.authors("ZOE\u0308");
    assertThat(load().total()).isEqualTo(Amount.of(4));
  }

  @Test
  void anEmptyRepositoryWarnsAndAPlainFolderFails() {
    assertThat(load().total()).isEqualTo(Amount.ZERO);
    assertThat(run.warnings).containsExactly("project has no commits");
    assertThatThrownBy(() -> run.load(Files.createDirectory(parent.resolve("plain")).toString()))
        .hasMessageContaining("not in a git repository");
  }

  @ParameterizedTest
  @CsvSource({"+051800", "+2400", "-0099"})
  void aZoneThatDoesNotExistStillGivesADay(String zone) throws IOException {
    String person = " ann <ann@example.com> 1710244800 " + zone + "\n";
    String commit = "tree " + "ab".repeat(20) + "\nauthor" + person + "committer" + person + "\n";
    repository.write("heads/main", commit.getBytes(UTF_8));
    assertThat(Calendars.activeDays(load())).isEqualTo("2024-03-12=1");
  }

  @Test
  void theHostKeepsItsOwnSettingsForJGit() throws Exception {
    SystemReader usual = SystemReader.getInstance();
    Files.writeString(parent.resolve("settings"), "[user]\nname = host\n");
    FileBasedConfig settings =
        new FileBasedConfig(parent.resolve("settings").toFile(), FS.DETECTED);
    settings.load();
    SystemReader host =
        new SystemReader.Delegate(usual) {
          @Override
          public StoredConfig getUserConfig() {
            return settings;
          }
        };
    FutureTask<StoredConfig> meanwhile =
        new FutureTask<>(() -> SystemReader.getInstance().getUserConfig());
    SystemReader.setInstance(host);
    try {
      load();
      assertThat(SystemReader.getInstance()).isSameAs(host);
      ReadOnlySystem.during(
          () -> {
            new Thread(meanwhile).start();
            return assertThat(meanwhile).succeedsWithin(Duration.ofMinutes(1)).isSameAs(settings);
          });
    } finally {
      SystemReader.setInstance(usual);
    }
  }
}
