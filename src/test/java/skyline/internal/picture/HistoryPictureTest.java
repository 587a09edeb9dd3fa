package skyline.internal.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Mark;
import skyline.internal.calendar.Phrases;
import skyline.internal.calendar.Wording;
import skyline.internal.layout.Cities;
import skyline.internal.layout.Purpose;
import skyline.internal.picture.graphic.Box;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.scene.Motion;
import skyline.internal.scene.city.Column;

class HistoryPictureTest {
  private static final int[][] SIZES = {{1660, 480}, {1200, 630}, {1080, 1080}, {1080, 1920}};

  private final Cities cities = new Cities();

  HistoryPictureTest() {
    cities.range = DateRange.ofYears(2010, 2024);
  }

  private Picture picture(int width, int height, Overlay overlay) {
    return Picture.of(cities.scene(Purpose.PICTURE), CompositionTest.OPEN, width, height, overlay);
  }

  private static List<String> words(List<Graphic> graphics) {
    return graphics.stream()
        .flatMap(graphic -> graphic.fills().stream())
        .filter(fill -> fill.text() != null)
        .map(fill -> fill.text().words())
        .toList();
  }

  @ParameterizedTest
  @EnumSource(Motion.class)
  void flagsTouchNeitherEachOtherNorTheTextAndTypedOnesComeFirst(Motion motion) {
    Random random = new Random(2);
    for (int i = 0; i < 200; i++) {
      LocalDate day = cities.range.first().plusDays(random.nextInt(cities.range.length()));
      cities.marks.add(Mark.ofTag(day, "v1." + i / 10 + "." + i % 10));
    }
    cities.marks.add(Mark.ofSaved(LocalDate.of(2017, 5, 1), "Moved house"));
    cities.marks.add(Mark.ofSaved(LocalDate.of(2017, 5, 9), "Launch"));
    for (int[] size : SIZES) {
      Picture picture =
          picture(size[0], size[1], size[1] == 1080 ? Overlay.NONE : Overlay.CARD).moving(motion);
      assertThat(words(picture.at(0).markers()))
          .contains("Moved house", "Launch")
          .anyMatch(text -> motion == Motion.ORBIT || text.matches("v1\\.\\d+\\.0"));
      assertThat(picture.crowdedOut()).isEmpty();
      for (int frame = 0; frame < 11; frame++) {
        Picture.Moment at = picture.at(frame / 11.0);
        List<Box> taken =
            new ArrayList<>(at.text().stream().flatMap(text -> text.inkBoxes().stream()).toList());
        for (int i = 1; i < at.markers().size(); i += 2) {
          Box box = at.markers().get(i).box().padded(-1);
          assertThat(taken).noneMatch(box::overlaps);
          assertThat(box.top()).isLessThanOrEqualTo(size[1]);
          taken.add(box);
        }
      }
    }
  }

  @Test
  void aTimeLapseBeginsWholeAndThenCountsInDateOrder() {
    cities.parts.put("early", day -> day.getYear() < 2015 ? 1 : 0);
    cities.parts.put("late", day -> day.getYear() < 2015 ? 0 : 1);
    cities.marks.add(Mark.ofSaved(LocalDate.of(2020, 1, 1), "Launch"));
    Picture picture = picture(1200, 630, Overlay.CARD).moving(Motion.GROW);
    assertThat(picture.at(0).city()).isSameAs(picture.city());
    assertThat(words(picture.at(0).text())).contains("5,479", "67%", "33%");
    List<Long> totals = new ArrayList<>();
    for (double time = 0.25; time < 0.9; time += 0.05) {
      Picture.Moment at = picture.at(time);
      List<Column> built =
          at.city().columns().stream().takeWhile(one -> one.heightMm() > 0).toList();
      assertThat(at.city().columns().stream().skip(built.size()))
          .allMatch(one -> one.heightMm() == 0);
      LocalDate day = built.get(built.size() - 1).days().last();
      totals.add((long) new DateRange(cities.range.first(), day).length());
      assertThat(words(at.text()))
          .contains(
              Phrases.english().notation().monthAndYear(day),
              Wording.number(totals.get(totals.size() - 1)));
      assertThat(words(at.text()).contains("100%")).isEqualTo(day.getYear() < 2015);
      assertThat(words(at.markers()).contains("Launch")).isEqualTo(day.getYear() >= 2020);
    }
    assertThat(totals).isSorted().doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "grain=month | 130 in Mar 2016 | busiest month",
        "grain=week | 106 from 6 Mar 2016 | busiest week",
        "grain=day | 100 on 9 Mar 2016 | best day"
      })
  void theFlagSpeaksOfItsColumn(String options, String value, String caption) {
    cities.more = options;
    cities.counts = day -> day.equals(LocalDate.of(2016, 3, 9)) ? 100 : 1;
    assertThat(words(picture(1200, 630, Overlay.CARD).at(0).markers()))
        .containsExactly(value, caption);
  }

  @Test
  void chosenFactsAreTheOnlyOnesAndKeepTheirOrder() {
    cities.more = "facts=busiest-weekday,people,active-days";
    Picture picture = picture(1080, 1080, Overlay.CARD);
    assertThat(words(picture.graphics()))
        .containsSubsequence("busiest weekday", "active days")
        .doesNotContain("busiest year");
    assertThat(picture.at(0).markers()).isEmpty();
    assertThat(cities.warnings).containsExactly("`facts`: this calendar has no people");
  }
}
