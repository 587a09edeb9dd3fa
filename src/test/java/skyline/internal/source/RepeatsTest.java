package skyline.internal.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import skyline.internal.calendar.Amount;

class RepeatsTest {
  private final Run run = new Run();

  @TempDir Path folder;

  @Test
  void aFileUnderTwoSpellingsCountsOnce() throws IOException {
    Path file = Files.writeString(folder.resolve("a.csv"), "2024-03-01,3\n");
    Path link = Files.createSymbolicLink(folder.resolve("b.csv"), file);
    LoadedCalendar loaded = run.load(file.toString(), link.toString());
    assertThat(Run.total(loaded)).isEqualTo("3 contributions");
    assertThat(loaded.notes()).singleElement().asString().contains("twice");
  }

  @Test
  void aMapHoldsEachMomentOnce() {
    assertThat(
            run.read("{\"1709290000\":3,\"1709291000\":4,\"1709291000\":4,\"1709290000\":3}")
                .calendar()
                .total())
        .isEqualTo(Amount.of(7));
  }
}
