package skyline.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import skyline.internal.layout.Cities;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;
import skyline.internal.scene.city.Growth;

class GrowthTest {
  private final City city = new Cities().picture();

  @Test
  void columnsStartFlatAndOnlyRise() {
    assertThat(Growth.at(city, 0).columns())
        .allMatch(day -> day.heightMm() == 0 && day.segments().isEmpty());
    for (int day = 0; day < 366; day += 13) {
      List<Double> heights = new ArrayList<>();
      for (int step = 0; step <= 20; step++) {
        heights.add(Growth.at(city, step / 20.0).columns().get(day).heightMm());
      }
      assertThat(heights).isSorted().endsWith(city.columns().get(day).heightMm());
    }
  }

  @Test
  void halfwayWinterStandsAndAutumnHasNotBegun() {
    List<Column> halfway = Growth.at(city, 0.5).columns();
    assertThat(halfway.subList(0, 60)).isEqualTo(city.columns().subList(0, 60));
    assertThat(halfway.subList(300, 366)).allMatch(day -> day.heightMm() == 0);
  }
}
