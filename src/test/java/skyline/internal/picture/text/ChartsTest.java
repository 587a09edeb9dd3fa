package skyline.internal.picture.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import skyline.internal.picture.Samples;
import skyline.internal.scene.Scene;

class ChartsTest {
  @Test
  void aChartMarksWhereItsFactLies() {
    Scene runs = Samples.runs();
    List<String> charts = new ArrayList<>();
    for (Figure figure : Figures.facts(runs, TextStyle.of(runs, 1080, 1080, false))) {
      charts.add(
          figure.chart().bars().stream()
              .map(bar -> bar.marked() ? "#" : ".")
              .collect(Collectors.joining()));
    }
    assertThat(charts).containsExactly("#".repeat(12), "..#.........", "..#.........", "......#");
  }

  @Test
  void idleYearsThatAreNotDrawnStillCount() {
    Scene scene = Samples.mostlyIdleYears();
    Figure active = Figures.facts(scene, TextStyle.of(scene, 1080, 1080, false)).get(0);
    assertThat(active.chart().bars())
        .map(Figure.Bar::marked)
        .containsExactly(false, false, false, true, false, false);
  }
}
