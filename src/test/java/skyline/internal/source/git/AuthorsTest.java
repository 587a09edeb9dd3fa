package skyline.internal.source.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.source.LoadedCalendar;
import skyline.internal.source.Run;

class AuthorsTest {
  private final Run run = new Run().period("2024");
  @TempDir private Path parent;
  private MadeUpRepository repository;
  private int commits;

  @BeforeEach
  void createRepository() throws IOException {
    repository = new MadeUpRepository(parent.resolve("project"));
    run.by = "author";
    commit("Ann <ann@example.com>", "");
    commit("bo <bo@example.com>", "\n\nWhy.\n\nco-authored-by: Ann <ANN@example.com>\n");
    commit(
        "bo <bo@example.com>",
        "\n\nCo-authored-by: Ann <ann@example.com> is wrong\n\nSo it goes.\n");
    commit("tidy[bot] <bot@example.org>", "\n\nCo-authored-by: cy <cy@example.org>");
  }

  private void commit(String author, String body) throws IOException {
    repository.commit("heads/b" + commits, author, "2024-03-12T10:00Z", "Work " + commits++ + body);
  }

  private LoadedCalendar load() {
    return run.load(repository.toString());
  }

  @ParameterizedTest
  @CsvSource({
    "'', false, bo=2 Ann=1 tidy[bot]=1, project",
    "'', true, bo=2 Ann=1, project",
    "ann@example.com, false, Ann=2, Ann",
    "ann;bo, false, bo=2 Ann=1, project",
    "@example.org, false, tidy[bot]=1, tidy[bot]",
    "@example.org, true, cy=1, cy"
  })
  void aCommitCountsOnceForItsAuthorOrAWantedCoAuthor(
      String authors, boolean noBots, String parts, String label) {
    run.authors(authors.isEmpty() ? new String[0] : authors.split(";", -1)).noBots = noBots;
    LoadedCalendar loaded = load();
    assertThat(List.of(Run.parts(loaded), loaded.label(), loaded.calendar().name()))
        .containsExactly(parts, label, "project");
    assertThat(run.warnings).isEmpty();
  }

  @Test
  void oneAddressUnderSeveralNamesIsLetteredWithTheCommonest() throws IOException {
    commit("a-laptop <ann@example.com>", "");
    run.authors("ann@example.com");
    assertThat(load().label()).isEqualTo("Ann");
  }

  @Test
  void partsFollowTheMailmap() throws IOException {
    Files.writeString(repository.folder.resolve(".mailmap"), "\uFEFFAnn <bo@example.com>\r\n");
    assertThat(Run.parts(load())).isEqualTo("Ann=3 tidy[bot]=1");
  }

  /** The answers are those of "git check-mailmap". */
  @ParameterizedTest
  @CsvSource({
    "Proper <old@x>|<new@x> <old@x>, Proper, new@x",
    "<new@x> <old@x>|Proper <OLD@x>, Proper, new@x",
    "First <old@x>|Second <old@x>, Second, old@x",
    "Proper <a@x> cy <old@x>|<b@x> Cy <old@x>, Cy, b@x",
    "Proper <old@x>|<new@x> Cy <old@x>, Cy, new@x",
    "Proper <new@x> other <old@x>, Cy, old@x",
    "C# Team <old@x> # a remark, C# Team, old@x",
    "'#Proper <old@x>', Cy, old@x"
  })
  void mailmapLinesMergeAsInGit(String lines, String name, String email) {
    assertThat(new Mailmap(lines.replace('|', '\n')).resolve(new Identity("Cy", "old@x")))
        .isEqualTo(new Identity(name, email));
  }
}
