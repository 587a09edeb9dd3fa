package skyline.internal.calendar;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.locale.Locales;
import skyline.internal.locale.Notation;

class PhrasesTest {
  private static final LocalDate DAY = LocalDate.of(2024, 3, 1);

  private static Phrases of(String tag) {
    return Phrases.of(Locales.parse(tag));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "en | 1,396.2 | 1 Mar 2024 | 1 Mar | Mar 2024",
        "en-US | 1,396.2 | Mar 1, 2024 | Mar 1 | Mar 2024",
        "de_DE.UTF-8 | 1.396,2 | 1. März 2024 | 1. März | Mär 2024",
        "pt-BR | 1.396,2 | 1 de mar. de 2024 | 1 de mar. | mar. de 2024",
        "ru | 1\u00a0396,2 | 1 мар. 2024 г. | 1 мар. | март 2024 г.",
        "ja | 1,396.2 | 2024年3月1日 | 3月1日 | 2024年3月",
        "ko | 1,396.2 | 2024년 3월 1일 | 3월 1일 | 2024년 3월",
        "sv | 1\u00a0396,2 | 1 mars 2024 | 1 mars | mars 2024"
      })
  void numbersAndDatesFollowTheLocale(
      String tag, String total, String date, String dayAndMonth, String month) {
    Phrases phrases = of(tag);
    assertThat(
            List.of(
                phrases.total(Calendars.amount("1396.24")),
                phrases.date(DAY),
                phrases.notation().dayAndMonth(DAY),
                phrases.notation().monthAndYear(DAY)))
        .containsExactly(total, date, dayAndMonth, month);
  }

  @Test
  void everyLocaleThatTheJdkKnowsHasDatesWithTheirFields() {
    for (Locale locale : Locale.getAvailableLocales()) {
      Notation notation = Notation.of(locale);
      String year = notation.year(2024);
      assertThat(notation.monthAndYear(DAY))
          .as("%s", locale)
          .contains(year)
          .isNotEqualTo(notation.monthAndYear(DAY.plusMonths(1)))
          .isEqualTo(notation.monthAndYear(DAY.plusDays(1)));
      assertThat(notation.dayAndMonth(DAY))
          .as("%s", locale)
          .doesNotContain(year)
          .isNotEqualTo(notation.dayAndMonth(DAY.plusDays(1)));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "en, 1, 1 day",
    "en, 0, 0 days",
    "fr, 0, 0 jour",
    "ru, 21, 21 день",
    "ru, 11, 11 дней",
    "ru, 104, 104 дня",
    "ru, 112, 112 дней"
  })
  void aNounAgreesWithItsNumber(String tag, int days, String words) {
    assertThat(of(tag).counted(days, "days")).isEqualTo(words);
  }

  @Test
  void theUsersOwnWordsAndTheDatasNamesStayAsTheyAre() {
    Phrases german = of("de");
    assertThat(german.total(Amount.of(2), Unit.HOURS)).isEqualTo("2 Stunden");
    assertThat(german.total(Amount.of(2), new Unit("pages"))).isEqualTo("2 pages");
    assertThat(german.part("folder", "issues")).isEqualTo("issues");
    assertThat(german.part("folder", Part.OTHER)).isNotEqualTo(Part.OTHER);
    assertThat(Stream.of("german", "xx", "../de", "").map(Locales::parse)).containsOnlyNulls();
  }
}
