package skyline.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import okhttp3.Headers;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.dist.Sandbox.Result;

/** The Action's publishing step, against a bare repository. */
@Tag("linux")
class ActionPublishTest {
  private static final String TOKEN = "made-up-token-0123456789";
  private static final String PUBLISH = "\"$GITHUB_ACTION_PATH/action/publish\"";

  private Sandbox box;

  @BeforeEach
  void setUp(@TempDir Path folder) throws IOException {
    box = new Sandbox(folder);
    box.env.put("GITHUB_ACTION_PATH", box.project.toString());
    box.env.put("GITHUB_SERVER_URL", "file://" + box.home);
    box.env.put("GITHUB_REPOSITORY", "owner/profile");
    box.env.put("RUNNER_TEMP", box.home.toString());
    box.env.put("FOLDER", box.home.resolve("drawn").toString());
    box.env.put("INPUT_BRANCH", "skyline");
    box.env.put("PUSH_TOKEN", TOKEN);
    box.run("mkdir drawn; echo one >'drawn/my city.gif'; git init --bare -b trunk owner/profile");
    commit("trunk", "-m start");
    commit("notes", "-m notes");
  }

  @Test
  void branchIsAlwaysOneCommitOfTheLatestFiles() throws IOException {
    String others = git("rev-parse trunk notes");
    assertThat(box.run(PUBLISH)).isEqualTo(new Result(0, "Published to skyline.\n", ""));
    assertThat(git("show 'skyline:my city.gif'")).isEqualTo("one\n");

    assertThat(box.run("rm drawn/*; echo two >drawn/b.svg; " + PUBLISH).code()).isZero();

    assertThat(git("rev-list --count skyline")).isEqualTo("1\n");
    assertThat(git("ls-tree --name-only skyline")).isEqualTo("b.svg\n");
    assertThat(git("rev-parse trunk notes")).isEqualTo(others);
    assertThat(box.run(PUBLISH).out()).contains("up to date");
  }

  @ParameterizedTest
  @CsvSource({
    "trunk, is the default branch",
    "notes, did not make",
    "HEAD, cannot be a branch",
    "skyline:trunk, cannot be a branch",
    "*, cannot be a branch",
    "../heads/trunk, cannot be a branch"
  })
  void refusesABranchThatIsNotItsOwn(String branch, String reason) throws IOException {
    box.env.put("INPUT_BRANCH", branch);
    assertRefused(reason);
  }

  @Test
  void refusesItsOwnBranchOnceThatIsTheDefault() throws IOException {
    box.run(PUBLISH + "; echo two >drawn/b.svg");
    git("symbolic-ref HEAD refs/heads/skyline");
    assertRefused("is the default branch");
  }

  @Test
  void refusesItsOwnBranchOnceSomeoneHasAddedToIt() throws IOException {
    box.run(PUBLISH);
    commit("skyline", "-p skyline -m 'Made-by: skyline'");
    assertRefused("did not make");
  }

  @Test
  void refusesWhereTheDefaultBranchIsUnknown() throws IOException {
    git("update-ref -d refs/heads/trunk");
    assertRefused("no default branch");
  }

  @Test
  void refusesToReplaceWhatAnEarlierStepPublished() throws IOException {
    box.env.put("GITHUB_RUN_ID", "1");
    box.run(PUBLISH + "; echo two >drawn/b.svg");
    assertRefused("an earlier step");
  }

  @Test
  void refusesAnEmptyFolder() throws IOException {
    box.run("rm drawn/*");
    assertRefused("nothing to publish");
  }

  @Test
  void keepsABranchThatAppearsMeanwhile() throws IOException {
    box.fake(
        "git",
        "if [ $1 = push ]; then GIT_DIR=~/owner/profile %1$s branch skyline notes; fi; exec %1$s \"$@\""
            .formatted(Sandbox.real("git")));
    assertThat(box.run(PUBLISH).code()).isEqualTo(1);
    assertThat(git("rev-parse skyline")).isEqualTo(git("rev-parse notes"));
  }

  @Test
  void tokenGoesOnlyToTheServer() throws Exception {
    String basic = Base64.getEncoder().encodeToString(("x-access-token:" + TOKEN).getBytes(UTF_8));
    try (MockWebServer github = new MockWebServer();
        MockWebServer elsewhere = new MockWebServer()) {
      github.start();
      elsewhere.start();
      String moved =
          "http://127.0.0.1:" + elsewhere.getPort() + "/a/info/refs?service=git-upload-pack";
      github.enqueue(new MockResponse(302, Headers.of("Location", moved), ""));
      elsewhere.enqueue(new MockResponse(404, Headers.of(), ""));
      box.env.put("GITHUB_SERVER_URL", "http://127.0.0.1:" + github.getPort());

      Result result = box.run(PUBLISH);

      assertThat(result.code()).isEqualTo(1);
      assertThat(result.out() + result.err()).doesNotContain(TOKEN, basic);
      assertThat(github.getRequestCount()).isEqualTo(1);
      assertThat(github.takeRequest().getHeaders().get("Authorization"))
          .isEqualTo("Basic " + basic);
      assertThat(elsewhere.getRequestCount()).isZero();
    }
  }

  private void assertRefused(String reason) throws IOException {
    String before = git("show-ref");
    Result result = box.run(PUBLISH);
    assertThat(result.code()).isEqualTo(1);
    assertThat(result.err()).hasLineCount(1).contains(reason);
    assertThat(git("show-ref")).isEqualTo(before);
  }

  private void commit(String branch, String options) throws IOException {
    String commit =
        git(
            "-c user.name=test -c user.email=test@example.com commit-tree %s %s"
                .formatted(options, git("mktree").strip()));
    git("update-ref refs/heads/" + branch + " " + commit);
  }

  private String git(String arguments) throws IOException {
    Result result = box.run("git -C owner/profile " + arguments);
    assertThat(result.code()).as(result.err()).isZero();
    return result.out();
  }
}
