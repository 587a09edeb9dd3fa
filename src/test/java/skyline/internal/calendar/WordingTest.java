package skyline.internal.calendar;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Bidi;
import java.time.LocalDate;
import java.util.List;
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
  void aNameCannotMoveTheTextAroundIt() {
    assertThat(Wording.oneLine("a\u202eb\u2067c\u2028d", 20)).isEqualTo("abc d");
    String line = Wording.inSentence("\u05d0\u05d1", 20) + " 12 (40%)";
    assertThat(new Bidi(line, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).getLevelAt(line.indexOf('1')))
        .isZero();
  }

  @Test
  void nounsAndDatesReadNaturally() {
    assertThat(Wording.counted(1, "day")).isEqualTo("1 day");
    assertThat(Wording.counted(1449, "contribution")).isEqualTo("1,449 contributions");
    assertThat(Wording.date(LocalDate.of(2021, 12, 8))).isEqualTo("8 Dec 2021");
  }

  @Test
  void aMinusIsNoDigit() {
    assertThat(List.of(Wording.number(-250), Wording.number(-250_000)))
        .containsExactly("-250", "-250,000");
  }
}
