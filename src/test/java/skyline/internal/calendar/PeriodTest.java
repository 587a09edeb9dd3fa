package skyline.internal.calendar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import skyline.internal.report.Misuse;

class PeriodTest {
  private static final LocalDate TODAY = LocalDate.of(2026, 6, 17);

  @ParameterizedTest
  @CsvSource({
    "2024, 2024-01-01, 2024-12-31, 2024",
    "2014-2024, 2014-01-01, 2024-12-31, 2014-2024",
    "2025-2030, 2025-01-01, 2026-06-17, 2025-2026",
    "2026, 2026-01-01, 2026-06-17, 2026",
    "last, 2025-06-15, 2026-06-17, Jun 2025 - Jun 2026",
    "2024-03-01..2024-09-30, 2024-03-01, 2024-09-30, Mar-Sep 2024",
    "2024-02-01..2024-02-29, 2024-02-01, 2024-02-29, Feb 2024",
    "2024-03-12..2024-03-14, 2024-03-12, 2024-03-14, 12-14 Mar 2024",
    "2024-03-12..2024-03-12, 2024-03-12, 2024-03-12, 12 Mar 2024"
  })
  void aPeriodHasDaysAndACaption(String text, LocalDate first, LocalDate last, String caption) {
    assertThat(Period.looksLikePeriod(text)).isTrue();
    assertThat(Period.parse(text).daysUntil(TODAY)).contains(new DateRange(first, last));
    assertThat(Caption.of(new DateRange(first, last), TODAY)).isEqualTo(caption);
  }

  @ParameterizedTest
  @CsvSource({
    "this-year, 2026-01-01, 2026-06-17",
    "Last-Year, 2025-01-01, 2025-12-31",
    "2024-02, 2024-02-01, 2024-02-29",
    "2026-06, 2026-06-01, 2026-06-17"
  })
  void aSpellingThatCouldBeALoginIsAPeriod(String text, LocalDate first, LocalDate last) {
    assertThat(Period.looksLikePeriod(text)).isTrue();
    assertThat(Period.parse(text).daysUntil(TODAY)).contains(new DateRange(first, last));
  }

  @ParameterizedTest
  @CsvSource({
    "2019-24, no month 2019-24",
    "2026-07, future",
    "20x4, not a period",
    "2024-2019, backwards",
    "2023-02-29..2023-03-01, no day 2023-02-29",
    "1924-2024, 100 years",
    "2027, future"
  })
  void aWrongPeriodIsMisuse(String text, String cause) {
    assertThatThrownBy(() -> Period.parse(text).daysUntil(TODAY))
        .isInstanceOf(Misuse.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"@2024", "12345", "0----0", "2024.csv", "lastly"})
  void loginsAndFilesDoNotLookLikePeriods(String text) {
    assertThat(Period.looksLikePeriod(text)).isFalse();
  }
}
