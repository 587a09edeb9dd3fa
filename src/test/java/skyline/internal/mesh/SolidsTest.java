package skyline.internal.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.time.LocalDate;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import skyline.internal.calendar.DateRange;
import skyline.internal.geometry.Mesh;
import skyline.internal.geometry.SolidCheck;
import skyline.internal.layout.Cities;
import skyline.internal.layout.Purpose;
import skyline.internal.layout.Relief;
import skyline.internal.scene.City;
import skyline.internal.scene.NamedMaterial;
import skyline.internal.scene.Scene;

class SolidsTest {
  private final Cities cities = new Cities();

  @Property(seed = "1", tries = 60)
  void anyCalendarAndLabelMakeOneSolid(
      @ForAll
          @CharRange(from = ' ', to = '~')
          @CharRange(from = '®', to = 'ÿ')
          @StringLength(max = 100)
          String label,
      @ForAll @IntRange(max = 800) int days,
      @ForAll Relief relief,
      @ForAll long seed) {
    Random random = new Random(seed);
    LocalDate first = LocalDate.of(2000, 1, 1).plusDays(random.nextInt(9000));
    int bound = random.nextBoolean() ? 3 : 1000;
    cities.range = new DateRange(first, first.plusDays(days));
    cities.counts = day -> random.nextInt(bound);
    cities.label = label;
    cities.relief = relief;
    cities.font = random.nextInt(4) == 0 ? Cities.DEJAVU : null;
    cities.gapMm = random.nextInt(4) == 0 ? random.nextDouble(0.2) : null;
    cities.widthMm = random.nextInt(4) == 0 ? random.nextDouble(20, 2000) : null;
    cities.heightMm = random.nextInt(4) == 0 ? random.nextDouble(1, 100) : null;
    assertOneSolid(Solids.whole(cities.print()));
  }

  @ParameterizedTest
  @EnumSource
  void columnsThatMeetAtCornersAndLettersThatTouchAreFused(Relief relief) {
    cities.counts = day -> (int) (day.toEpochDay() % 2) * 7;
    cities.label = "___ff¯¯ÏÏ";
    cities.relief = relief;
    assertOneSolid(Solids.whole(cities.print()));
  }

  @ParameterizedTest
  @EnumSource
  void thePartsAreClosedAndAddUpToTheWhole(Relief relief) {
    cities.relief = relief;
    Scene scene = cities.scenes().scene(cities.theme, Purpose.PRINT);
    City city = scene.city();
    // The single solid leaves engraved lettering empty, where the parts have an inlay.
    double lettering = volumeOf(Solids.lettering(city, city.inscriptions()));
    double parts = volumeOf(Solids.plinth(city)) + (relief == Relief.RAISED ? lettering : 0);
    for (NamedMaterial material : scene.materials()) {
      parts += volumeOf(Solids.columns(city, material));
    }
    assertThat(parts).isCloseTo(volumeOf(Solids.whole(city)), withinPercentage(0.1));
  }

  @ParameterizedTest
  @EnumSource
  void nothingOverhangsByMoreThan45Degrees(Relief relief) {
    cities.relief = relief;
    Mesh solid = Solids.whole(cities.print());
    for (int triangle = 0; triangle < solid.triangleCount(); triangle++) {
      if (solid.positions()[9 * triangle + 2] > 0) {
        assertThat(solid.normal(triangle)[2]).isGreaterThan((float) -Math.sqrt(0.5));
      }
    }
  }

  private static void assertOneSolid(Mesh mesh) {
    SolidCheck check = new SolidCheck(mesh);
    assertThat(check.faults()).isEmpty();
    assertThat(check.shells()).isEqualTo(1);
  }

  private static double volumeOf(Mesh mesh) {
    SolidCheck check = new SolidCheck(mesh);
    assertThat(check.faults()).isEmpty();
    return check.volume();
  }
}
