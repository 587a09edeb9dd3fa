package skyline.internal.calendar;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class WordingTest {
  @Property(seed = "1", tries = 200)
  void numbersAreGroupedAsInEnglish(@ForAll @LongRange long count) {
    assertThat(Wording.number(count)).isEqualTo(String.format(Locale.US, "%,d", count));
  }

  @Test
  void nounsAndDatesReadNaturally() {
    assertThat(Wording.counted(1, "day")).isEqualTo("1 day");
    assertThat(Wording.counted(1449, "contribution")).isEqualTo("1,449 contributions");
    assertThat(Wording.date(LocalDate.of(2021, 12, 8))).isEqualTo("8 Dec 2021");
  }
}
