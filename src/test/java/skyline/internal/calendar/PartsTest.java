package skyline.internal.calendar;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PartsTest {
  private static final LocalDate DAY = LocalDate.of(2024, 3, 1);
  private static final DateRange YEAR = DateRange.ofYears(2024, 2024);

  @Test
  void whatIsNotPlacedIsOtherWhichIsListedLast() {
    Tally tally = new Tally();
    tally.add(DAY, 9);
    tally.add(DAY, "Java", 2);
    tally.add(DAY.minusYears(1), "Go", 50);
    tally.declare("Java", 0xb07219);
    tally.declare("idle", null);
    Parts parts = Parts.of("language", tally, YEAR);
    assertThat(parts.all())
        .containsExactly(
            new Part("Java", Amount.of(2), 0xb07219),
            new Part("idle", Amount.of(0), null),
            new Part("other", Amount.of(9), null));
    assertThat(parts.on(DAY))
        .containsExactly(new Share("other", Amount.of(9)), new Share("Java", Amount.of(2)));
  }

  @Test
  void aLanguageHasLinguistsColourWhateverItsSource() {
    Tally tally = new Tally();
    tally.add(DAY, "rust", 1);
    assertThat(Parts.of("Language", tally, YEAR).all().get(0).color()).isEqualTo(0xdea584);
    assertThat(Parts.of("project", tally, YEAR).all().get(0).color()).isNull();
  }

  @Test
  void howeverFewAreKeptTheyAddUpAndNoneAloneIsOther() {
    Random random = new Random(1);
    Tally tally = new Tally();
    for (int i = 0; i < 3000; i++) {
      tally.add(DAY.plusDays(random.nextInt(200)), "p" + random.nextInt(40), random.nextInt(9));
    }
    for (int most : new int[] {0, 1, 5, 39, 40}) {
      List<Part> parts = Parts.of("key", tally, YEAR).largest(most);
      assertThat(parts).hasSize(Math.min(most + 1, 40));
      assertThat(Amount.sum(parts, Part::total)).isEqualTo(tally.total());
      assertThat(parts.stream().anyMatch(Part::isOther)).isEqualTo(most < 39);
    }
  }
}
