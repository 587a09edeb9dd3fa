package skyline.internal.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Positive;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class HeightScaleTest {
  @Property(seed = "1", tries = 200)
  void moreIsAlwaysTallerAndAnOrdinaryDayStaysVisible(
      @ForAll @Size(min = 1, max = 366) List<@Positive Integer> days) {
    int[] counts = days.stream().mapToInt(Integer::intValue).sorted().toArray();
    HeightScale scale = new HeightScale(counts, Scale.AUTO, null, 25);
    double[] heights = IntStream.of(counts).distinct().mapToDouble(scale::heightMm).toArray();
    assertThat(heights[0]).isGreaterThanOrEqualTo(0.6);
    for (int i = 1; i < heights.length; i++) {
      assertThat(heights[i]).isGreaterThan(heights[i - 1] + 0.002);
    }
    assertThat(heights[heights.length - 1]).isCloseTo(25, within(1e-9));
    assertThat(scale.heightMm(counts[counts.length / 2])).isGreaterThan(3);
  }

  @Test
  void theNamedScalesFollowTheirCurves() {
    int[] counts = {9, 25, 99};
    assertThat(new HeightScale(counts, Scale.LINEAR, 100, 20).heightMm(25)).isEqualTo(5);
    assertThat(new HeightScale(counts, Scale.SQRT, 100, 20).heightMm(25)).isEqualTo(10);
    assertThat(new HeightScale(counts, Scale.LOG, null, 20).heightMm(9))
        .isCloseTo(10, within(1e-9));
  }

  @Test
  void aFixedMaximumMakesCalendarsComparable() {
    HeightScale quiet = new HeightScale(new int[] {1, 2, 7}, Scale.AUTO, 50, 25);
    HeightScale busy = new HeightScale(new int[] {7, 40, 900}, Scale.AUTO, 50, 25);
    assertThat(quiet.heightMm(7)).isEqualTo(busy.heightMm(7));
    assertThat(busy.heightMm(900)).isCloseTo(25, within(1e-9));
  }
}
