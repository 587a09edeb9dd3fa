package skyline.internal.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RepeatsTest {
  private final Run run = new Run();

  @TempDir Path folder;

  @Test
  void aFileUnderTwoSpellingsIsWarnedOf() throws IOException {
    Path file = Files.writeString(folder.resolve("a.csv"), "2024-03-01,3\n");
    run.load(file.toString(), folder.resolve("./a.csv").toString());
    assertThat(run.warnings).singleElement().asString().contains("twice");
  }

  @Test
  void aMapHoldsEachMomentOnce() {
    assertThat(
            run.read("{\"1709290000\":3,\"1709291000\":4,\"1709291000\":4,\"1709290000\":3}")
                .calendar()
                .total())
        .isEqualTo(7);
  }

  @Test
  void anEntrysCountOutranksItsContributions() {
    assertThat(
            run.read("[{\"date\":\"2024-03-01\",\"count\":2,\"contributions\":9}]")
                .calendar()
                .total())
        .isEqualTo(2);
  }
}
