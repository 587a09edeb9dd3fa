package skyline.internal.calendar;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AmountTest {
  @Test
  void sumsAndDifferencesAreExact() {
    Random random = new Random(20);
    BigDecimal expected = BigDecimal.ZERO;
    Amount sum = Amount.ZERO;
    for (int i = 0; i < 5000; i++) {
      BigDecimal next = BigDecimal.valueOf(random.nextInt(), random.nextInt(10));
      expected = i % 3 == 0 ? expected.subtract(next) : expected.add(next);
      sum = i % 3 == 0 ? sum.minus(Amount.of(next)) : sum.plus(Amount.of(next));
      assertThat(sum).hasToString(expected.stripTrailingZeros().toPlainString());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1449        | 1,449   | 1,449
          1396.24     | 1,396.2 | 1,396.2
          42.195      | 42.2    | 42.2
          7.75        | 7.8     | 7.75
          7.5         | 7.5     | 7.5
          35.99       | 36.0    | 36.0
          35.999999999 | 36     | 36
          9999.96     | 10,000  | 10,000
          12345.6     | 12,346  | 12,346
          0.000125    | 0.00013 | 0.00013
          """)
  void decimalsSuitTheSize(String exact, String asTotal, String asDay) {
    assertThat(Wording.total(Calendars.amount(exact))).isEqualTo(asTotal);
    assertThat(Phrases.english().amount(Calendars.amount(exact))).isEqualTo(asDay);
  }

  @Test
  void smallAmountsUseAllFourLevels() {
    Levels levels = new Levels(Calendars.amount("0.4"));
    assertThat(Stream.of("0.1", "0.2", "0.3", "0.4").map(Calendars::amount).map(levels::level))
        .containsExactly(1, 2, 3, 4);
  }
}
