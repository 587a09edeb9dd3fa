package skyline.internal.source.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.eclipse.jgit.lib.ObjectId;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import skyline.internal.calendar.Calendars;
import skyline.internal.source.LoadedCalendar;
import skyline.internal.source.Run;

class CopiesTest {
  private final Run run = new Run().period("2024");
  @TempDir private Path parent;
  private MadeUpRepository repository;

  @BeforeEach
  void createRepository() throws IOException {
    repository = new MadeUpRepository(parent.resolve("one"));
  }

  private long total() {
    return Calendars.whole(run.load(repository.toString()).calendar().total());
  }

  @Test
  void aCherryPickCountsOnceEvenWhenMergedBack() throws IOException {
    ObjectId root = repository.commit("main", "Start");
    ObjectId fix = repository.commit("main", "Fix\n", root);
    ObjectId copy = repository.commit("release", "Fix\n\n(cherry picked from commit 0)", root);
    assertThat(run.load(repository.toString()).notes())
        .singleElement()
        .asString()
        .contains("1 commit");
    assertThat(total()).isEqualTo(2);
    repository.commit("main", "Merge", fix, copy);
    assertThat(total()).isEqualTo(3);
  }

  @Test
  void alikeCommitsInARowAllCountAndTheirRebaseDoesNot() throws IOException {
    ObjectId root = repository.commit("main", "Start");
    for (String branch : List.of("old", "rebased")) {
      ObjectId tip = root;
      for (int i = 0; i < 4; i++) {
        tip = repository.commit(branch, "Update", tip);
      }
      assertThat(total()).isEqualTo(5);
    }
  }

  @Test
  void aCommitInTwoClonesIsTheFirstOnes() throws IOException {
    MadeUpRepository clone = new MadeUpRepository(parent.resolve("two"));
    repository.commit("main", "Start");
    clone.commit("main", "More", clone.commit("main", "Start"));
    run.by = "source";
    LoadedCalendar loaded = run.load(repository.toString(), clone.toString(), clone.toString());
    assertThat(Run.parts(loaded)).isEqualTo("one=1 two=1");
    assertThat(run.warnings).isEmpty();
  }

  /** The reference keeps, for every commit, the longest run of each change that ends there. */
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6})
  void anyHistoryCountsEachChangesLongestLine(long seed) throws IOException {
    Random random = new Random(seed);
    List<ObjectId> ids = new ArrayList<>();
    List<Map<Integer, Integer>> runs = new ArrayList<>();
    Map<Integer, Integer> longest = new HashMap<>();
    for (int i = 0; i < 40; i++) {
      int[] parents =
          i == 0
              ? new int[0]
              : random.ints(1 + random.nextInt(2), Math.max(0, i - 8), i).distinct().toArray();
      Map<Integer, Integer> here = new HashMap<>();
      List<ObjectId> parentIds = new ArrayList<>();
      for (int index : parents) {
        runs.get(index).forEach((change, length) -> here.merge(change, length, Math::max));
        parentIds.add(ids.get(index));
      }
      int change = random.nextInt(12);
      longest.merge(change, here.merge(change, 1, Integer::sum), Math::max);
      runs.add(here);
      ids.add(
          repository.commit(
              "heads/b" + i,
              "ann <ann@example.com>",
              "2024-03-1" + change / 2 + "T10:00Z",
              "Subject " + change % 2,
              parentIds.toArray(ObjectId[]::new)));
    }
    assertThat(total())
        .isEqualTo(longest.values().stream().mapToInt(length -> length).sum())
        .isLessThan(40);
  }
}
