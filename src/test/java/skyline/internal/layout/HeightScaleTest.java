package skyline.internal.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Positive;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendars;
import skyline.internal.job.value.Scale;

class HeightScaleTest {
  private static IntToDoubleFunction scale(int[] counts, Scale kind, Integer max, double fullMm) {
    HeightScale scale =
        new HeightScale(
            IntStream.of(counts).mapToObj(Amount::of).toList(),
            kind,
            max == null ? null : Amount.of(max),
            fullMm);
    return count -> scale.heightMm(Amount.of(count));
  }

  @Test
  void fractionsStandInProportion() {
    List<Amount> hours = List.of(Calendars.amount("0.1"), Calendars.amount("0.4"));
    assertThat(hours.stream().map(new HeightScale(hours, Scale.LINEAR, null, 20)::heightMm))
        .containsExactly(5.0, 20.0);
  }

  @Property(seed = "1", tries = 200)
  void moreIsAlwaysTallerAndAnOrdinaryDayStaysVisible(
      @ForAll @Size(min = 1, max = 366) List<@Positive Integer> days) {
    int[] counts = days.stream().mapToInt(Integer::intValue).sorted().toArray();
    IntToDoubleFunction scale = scale(counts, Scale.AUTO, null, 25);
    double[] heights = IntStream.of(counts).distinct().mapToDouble(scale::applyAsDouble).toArray();
    assertThat(heights[0]).isGreaterThanOrEqualTo(0.6);
    for (int i = 1; i < heights.length; i++) {
      assertThat(heights[i]).isGreaterThan(heights[i - 1] + 0.002);
    }
    assertThat(heights[heights.length - 1]).isCloseTo(25, within(1e-9));
    assertThat(scale.applyAsDouble(counts[counts.length / 2])).isGreaterThan(3);
  }

  @Test
  void theNamedScalesFollowTheirCurves() {
    int[] counts = {9, 25, 99};
    assertThat(scale(counts, Scale.LINEAR, 100, 20).applyAsDouble(25)).isEqualTo(5);
    assertThat(scale(counts, Scale.SQRT, 100, 20).applyAsDouble(25)).isEqualTo(10);
    assertThat(scale(counts, Scale.LOG, null, 20).applyAsDouble(9)).isCloseTo(10, within(1e-9));
  }

  @Test
  void aFixedMaximumMakesCalendarsComparable() {
    IntToDoubleFunction quiet = scale(new int[] {1, 2, 7}, Scale.AUTO, 50, 25);
    IntToDoubleFunction busy = scale(new int[] {7, 40, 900}, Scale.AUTO, 50, 25);
    assertThat(quiet.applyAsDouble(7)).isEqualTo(busy.applyAsDouble(7));
    assertThat(busy.applyAsDouble(900)).isCloseTo(25, within(1e-9));
  }
}
