package skyline.internal.source.git;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.eclipse.jgit.lib.ObjectReader;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Details;
import skyline.internal.calendar.Share;
import skyline.internal.source.Run;

class CommitPartsTest {
  private final Run run = new Run().period("2024");
  @TempDir private Path parent;
  private GitProject project;

  @BeforeEach
  void createProject() throws IOException {
    project = new GitProject(parent.resolve("app"));
  }

  /** Each day's one part, in order. */
  private String partsBy(String key, String source) {
    run.by = key;
    Calendar calendar = run.load(source).calendar();
    return calendar.range().days().stream()
        .flatMap(day -> calendar.parts().on(day).stream())
        .map(Share::part)
        .collect(joining(" "));
  }

  @ParameterizedTest
  @CsvSource({
    "core/a.rs core/b.rs web/c.ts, Rust, core, core",
    "b/x.rs a/x.go, Go, a, a",
    "web/ui/c.tsx web/ui/a.md web/b.md README.md, TypeScript, web, web/ui",
    "docs/a.md docs/b.md data.json, Markdown, docs, docs",
    "a.py node_modules/x/a.js b.min.js c.min.js, Python, node_modules, node_modules/x",
    "package-lock.json Cargo.lock go.sum logo.png, other, other, other",
    "other/Makefile, Makefile, other/, other/",
    "a.cpp a.h b.h, C++, other, other",
    "a.h, C, other, other"
  })
  void aCommitGoesWhereMostOfItsFilesDo(String files, String language, String folder, String deeper)
      throws IOException {
    project.commit("ann", files.split(" "));
    assertThat(
            Stream.of("language", "Folder", "folder:2")
                .map(key -> partsBy(key, project.toString())))
        .containsExactly(language, folder, deeper);
  }

  @Test
  void attributesAreObeyedInAWorkingFolderABareCloneAndAPartialOne() throws IOException {
    project
        .write(
            ".gitattributes",
            "*.inc linguist-language=PHP\nmade/** linguist-generated\nvendor/** -linguist-vendored\n")
        .write("made/own/.gitattributes", "*.rb linguist-generated=false\n")
        .commit("ann", "a.inc")
        .commit("ann", "made/a.js", "made/b.js", "c.go")
        .commit("ann", "vendor/a.zig")
        .commit("ann", "made/own/a.rb");
    project.git("config", "uploadpack.allowFilter", "true");
    project.git("clone", "-q", "--bare", ".", "../bare.git");
    project.git(
        "clone", "-q", "--filter=blob:none", project.folder.toUri().toString(), "../partial");
    for (String name : List.of("app", "bare.git", "partial")) {
      assertThat(partsBy("language", parent.resolve(name).toString())).isEqualTo("PHP Go Zig Ruby");
    }
    assertThat(run.warnings).isEmpty();

    project.git("clone", "-q", "--filter=tree:0", project.folder.toUri().toString(), "../treeless");
    assertThatThrownBy(() -> partsBy("folder", parent.resolve("treeless").toString()))
        .hasMessageContaining("--filter=blob:none");
  }

  @Test
  void aMergeHasItsChangesAgainstItsFirstParentUnlessItIsLeftOut() throws IOException {
    project.commit("ann", "a.c").git("checkout", "-qb", "topic");
    project.commit("ann", "b.go").git("checkout", "-q", "main");
    project.commit("ann", "c.rs", "d.rs").git("merge", "-q", "--no-ff", "-m", "Merge", "topic");
    assertThat(partsBy("language", project.toString())).isEqualTo("C Go Rust Go");
    run.more = "no-merges";
    assertThat(partsBy("language", project.toString())).isEqualTo("C Go Rust");
  }

  @Test
  void conditionsOnChangesAndAuthorsMustAllHold() throws IOException {
    project.commit("ann", "web/a.ts").commit("bo", "web/a.php").commit("bo", "core/a.php");
    run.where("folder", "WEB").where("language", "php");
    assertThat(partsBy("author", project.toString())).isEqualTo("bo");
    assertThatThrownBy(() -> run.where("language", "Cobol").load(project.toString()))
        .hasMessageEndingWith("\"PHP\", \"TypeScript\"");
  }

  @Test
  void theChangesAreThoseThatGitLists() throws IOException {
    Random random = new Random(5);
    // Names that sort differently as a file and as a folder.
    List<String> names = List.of("a", "a.b", "a-b", "a0", "é");
    for (int i = 0; i < 25; i++) {
      for (int change = 0; change < 4; change++) {
        String path =
            random
                .ints(1 + random.nextInt(3), 0, names.size())
                .mapToObj(names::get)
                .collect(joining("/"));
        Path file = project.folder.resolve(path);
        while (!Files.exists(file) && !Files.isDirectory(file.getParent())) {
          file = file.getParent();
        }
        FileUtils.deleteQuietly(file.toFile());
        if (random.nextInt(4) > 0) {
          project.write(path, i + " " + change);
        }
      }
      project.commit("ann");
    }
    for (String id : project.git("rev-list", "--min-parents=1", "HEAD").split("\n", -1)) {
      if (!id.isEmpty()) {
        assertThat(changesOf(id))
            .containsExactlyInAnyOrderElementsOf(
                project
                    .git(
                        "-c",
                        "core.quotePath=off",
                        "diff",
                        "--name-only",
                        "--no-renames",
                        id + "~",
                        id)
                    .lines()
                    .toList());
      }
    }
  }

  private List<String> changesOf(String id) throws IOException {
    List<String> found = new ArrayList<>();
    return Repositories.with(
        project.folder,
        repository -> {
          try (ObjectReader reader = repository.newObjectReader()) {
            new TreeChanges(reader)
                .between(
                    repository.resolve(id + "~^{tree}"),
                    repository.resolve(id + "^{tree}"),
                    (folder, name) -> found.add(folder + name));
          }
          return found;
        });
  }

  @Test
  void aProjectHasTagsPeopleAndAnAgeButOnePersonsWorkDoesNot() throws IOException {
    project.commit("ann", "a.c").git("tag", "v1.0");
    project
        .commit("bo", "b.c")
        .commit("tidy[bot]", "c.c")
        .git("tag", "-am", "Later", "v1.1", "HEAD~");
    Details details = run.load(project.toString()).calendar().details();
    assertThat(details.tags().stream().map(tag -> tag.date() + " " + tag.text()))
        .containsExactly("2024-03-01 v1.0", "2024-03-02 v1.1");
    assertThat(details.authorship().count(DateRange.ofYears(2024, 2024))).isEqualTo(2);
    assertThat(details.authorship().projectStart()).isEqualTo("2024-03-01");
    assertThat(
            run.authors("bo")
                .load(project.toString())
                .calendar()
                .details()
                .authorship()
                .projectStart())
        .isNull();
  }
}
