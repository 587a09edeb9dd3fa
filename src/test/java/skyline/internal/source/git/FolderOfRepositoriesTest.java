package skyline.internal.source.git;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.eclipse.jgit.lib.ObjectId;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import skyline.internal.calendar.Details;
import skyline.internal.calendar.Mark;
import skyline.internal.source.LoadedCalendar;
import skyline.internal.source.Run;

class FolderOfRepositoriesTest {
  private final Run run = new Run().period("2024");
  @TempDir private Path parent;
  private Path code;

  @BeforeEach
  void splitByRepository() {
    code = parent.resolve("code");
    run.by = "repo";
  }

  private MadeUpRepository withOneCommit(String path) throws IOException {
    MadeUpRepository repository = new MadeUpRepository(code.resolve(path));
    repository.commit("main", "Start " + path);
    return repository;
  }

  private LoadedCalendar load() {
    return run.load(code.toString());
  }

  @Test
  void everyRepositoryIsFoundAtAnyDepthAndThroughLinks() throws IOException {
    for (String path :
        "app app/plugin work/api home/api .github 1/2/3/4/deep 1/2/3/4/5/deeper .cache/tool app/node_modules/lib"
            .split(" ", -1)) {
      withOneCommit(path);
    }
    Path bare =
        Files.move(withOneCommit("gone").folder.resolve(".git"), code.resolve("mirror.git"));
    Files.writeString(bare.resolve("config"), "[core]\nbare = true\n");
    withOneCommit("../elsewhere/linked");
    withOneCommit("../neighbour");
    Files.createSymbolicLink(code.resolve("link"), parent.resolve("elsewhere"));
    Files.createSymbolicLink(code.resolve("again"), code.resolve("work"));
    Files.createSymbolicLink(code.resolve("work/up"), parent);

    LoadedCalendar loaded = load();
    assertThat(Run.parts(loaded))
        .isEqualTo(
            ".github=1 app=1 deep=1 deeper=1 home/api=1 linked=1 mirror=1 plugin=1 work/api=1");
    assertThat(loaded.calendar().name() + ", " + loaded.via())
        .isEqualTo("code, 9 git repositories");
    assertThat(run.warnings).isEmpty();
  }

  @Test
  void aWorktreesCommitsAreItsClones() throws IOException {
    Path link =
        Files.createDirectories(withOneCommit("project").folder.resolve(".git/worktrees/a"));
    Path worktree = Files.createDirectory(code.resolve("a-hotfix"));
    Files.writeString(worktree.resolve(".git"), "gitdir: " + link + "\n");
    Files.writeString(link.resolve("gitdir"), worktree.resolve(".git") + "\n");
    Files.writeString(link.resolve("commondir"), "../..\n");
    Files.writeString(link.resolve("HEAD"), "ref: refs/heads/main\n");
    assertThat(Run.parts(load())).isEqualTo("project=1");
    Files.move(worktree, code.resolve("project/hotfix"));
    assertThat(Run.parts(run.load(code.resolve("project").toString()))).isEqualTo("project=1");
    assertThat(run.warnings).isEmpty();
  }

  @Test
  void aDamagedRepositoryFailsTheRunOrOnRequestAddsNothing() throws IOException {
    withOneCommit("broken").commit("side", "Lost parent", ObjectId.fromString("12".repeat(20)));
    assertThatThrownBy(this::load).hasMessageContainingAll("broken", "`partial`");
    run.partial = true;
    assertThatThrownBy(this::load).hasMessageContaining("no repository in it can be read");
    run.warnings.clear();
    withOneCommit("sound");
    Files.delete(withOneCommit("sound/headless").folder.resolve(".git/HEAD"));
    assertThat(Run.parts(load())).isEqualTo("sound=1");
    assertThat(run.warnings)
        .satisfiesExactly(
            warning -> assertThat(warning).contains("broken", "git fsck"),
            warning -> assertThat(warning).contains("headless", "damaged"));
  }

  @Test
  void anAuthorIsMissedOnlyIfNoRepositoryHasThem() throws IOException {
    withOneCommit("one");
    withOneCommit("two").commit("heads/side", "bo <bo@example.com>", "2024-03-12T10:00Z", "Help");
    run.authors("bo", "cy");
    assertThat(Run.parts(load())).isEqualTo("two=1");
    assertThat(run.warnings).singleElement().asString().startsWith("code has no commit by \"cy\"");
  }

  @Test
  void aFolderMeansTheRepositoryAroundItOnlyIfThatTracksFilesInIt() throws IOException {
    MadeUpRepository home = new MadeUpRepository(parent).tracking("notes");
    home.commit("main", "Dotfiles");
    withOneCommit("inner");
    assertThat(Run.parts(load())).isEqualTo("inner=1");
    home.tracking("code").commit("main", "More");
    assertThat(Run.parts(load())).isEqualTo(parent.getFileName() + "=1");
    assertThatThrownBy(() -> run.load(Files.createDirectory(parent.resolve("build")).toString()))
        .hasMessageContaining("to read that, give " + parent.toRealPath());
  }

  @Test
  void unrelatedRepositoriesHoldNoCopiesOfEachOther() throws IOException {
    for (String name : List.of("a", "b")) {
      new MadeUpRepository(code.resolve(name)).tracking(name).commit("main", "Update the licence");
    }
    assertThat(Run.parts(load())).isEqualTo("a=1 b=1");
  }

  @Test
  void aShallowCloneLacksNothingThatAWholeOneBesideItHas() throws IOException {
    for (String name : List.of("shallow", "whole")) {
      MadeUpRepository clone = new MadeUpRepository(code.resolve(name));
      ObjectId tip = clone.commit("main", "More", clone.commit("main", "Start"));
      Files.writeString(
          clone.folder.resolve(".git/shallow"), name.equals("whole") ? "" : tip.name() + "\n");
    }
    assertThat(Run.total(load())).isEqualTo("2 commits");
  }

  @Test
  void whereTakesRepositoriesAndAuthors() throws IOException {
    withOneCommit("one");
    withOneCommit("two").commit("heads/side", "bo <bo@example.com>", "2024-03-12T10:00Z", "Help");
    assertThat(Run.parts(run.where("author", "ANN").load(code.toString())))
        .isEqualTo("one=1 two=1");
    assertThat(Run.parts(run.where("repo", "two").load(code.toString()))).isEqualTo("two=1");
    assertThatThrownBy(() -> run.where("kind", "C").load(code.toString()))
        .hasMessageContaining("has no \"kind\"");
  }

  @Test
  void aRepositoryThatIsLeftOutGivesNeitherItsTagsNorItsAge() throws IOException {
    withOneCommit("app").commit("tags/v1.0", "ann <a@example.com>", "2024-04-01T10:00Z", "Ship");
    MadeUpRepository old = withOneCommit("old");
    old.commit("heads/first", "bo <b@example.com>", "2011-01-01T10:00Z", "Begin");
    old.commit("tags/secret", "ann <a@example.com>", "2024-05-01T10:00Z", "Hide");
    run.more = "where=repo=app";
    Details details = load().calendar().details();
    assertThat(details.tags()).extracting(Mark::text).containsExactly("v1.0");
    assertThat(details.authorship().projectStart()).isEqualTo("2024-03-12");
    run.more = "author=b@example.com";
    assertThat(load().calendar().details().tags()).extracting(Mark::text).containsExactly("secret");
  }

  @Test
  void aBotIsNoneOfThePeopleUnderAnyName() throws IOException {
    new GitProject(code)
        .write(".mailmap", "Helper <helper[bot]@example.com>\n")
        .commit("ann")
        .commit("helper[bot]");
    run.by = "author";
    LoadedCalendar loaded = load();
    assertThat(Run.parts(loaded)).contains("Helper=1");
    assertThat(loaded.calendar().details().authorship().people().values())
        .containsExactly(Set.of("ann"));
  }
}
