package skyline.internal.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import skyline.Skyline;
import skyline.internal.calendar.DateRange;
import skyline.internal.geometry.Mesh;
import skyline.internal.geometry.SolidCheck;
import skyline.internal.layout.Cities;
import skyline.internal.layout.Purpose;
import skyline.internal.layout.Scenes;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.NamedMaterial;
import skyline.internal.scene.city.City;

class SolidsTest {
  private final Cities cities = new Cities();

  @Property(seed = "1", tries = 60)
  @Tag("linux")
  void anyCalendarAndLabelMakeOneSolid(
      @ForAll
          @CharRange(from = ' ', to = '~')
          @CharRange(from = '®', to = 'ÿ')
          @StringLength(max = 100)
          String label,
      @ForAll @IntRange(max = 800) int days,
      @ForAll Skyline.Relief relief,
      @ForAll long seed) {
    Random random = new Random(seed);
    LocalDate first = LocalDate.of(2000, 1, 1).plusDays(random.nextInt(9000));
    int bound = random.nextBoolean() ? 3 : 1000;
    cities.range = new DateRange(first, first.plusDays(days));
    cities.counts = day -> random.nextInt(bound);
    cities.label = label;
    cities.back = random.nextBoolean() ? new StringBuilder(label).reverse().toString() : null;
    cities.relief = relief;
    cities.font = random.nextInt(4) == 0 ? Cities.DEJAVU : null;
    cities.gapMm = random.nextInt(4) == 0 ? random.nextDouble(0.2) : null;
    cities.widthMm = random.nextInt(4) == 0 ? random.nextDouble(20, 2000) : null;
    cities.heightMm = random.nextInt(4) == 0 ? random.nextDouble(1, 100) : null;
    assertOneSolid(Solids.whole(cities.print()));
  }

  @Property(seed = "2", tries = 40, edgeCases = EdgeCasesMode.NONE)
  @Tag("linux")
  void anyPartsMakeOneSolidStackedComparedOrEachAlone(
      @ForAll @Size(min = 1, max = 15)
          List<
                  @CharRange(from = ' ', to = '~') @CharRange(from = '\u0300', to = '\u052f')
                  @StringLength(max = 40) String>
              names,
      @ForAll Skyline.Relief relief,
      @ForAll long seed) {
    Random random = new Random(seed);
    LocalDate first = LocalDate.of(2000 + random.nextInt(30), 1, 1);
    int longest = List.of(10, 100, 366, 1100).get(random.nextInt(4));
    Cities team = new Cities();
    team.range = new DateRange(first, first.plusDays(random.nextInt(longest)));
    for (String name : names) {
      team.parts.put(name.replaceAll("\\p{Cn}", "?"), day -> Math.max(0, random.nextInt(12) - 7));
    }
    team.relief = relief;
    team.ongoing = random.nextBoolean();
    team.compare = random.nextInt(4) > 0;
    team.back = random.nextBoolean() ? "For {name}" : "";
    team.font = random.nextInt(4) == 0 ? Cities.DEJAVU : null;
    team.gapMm = random.nextInt(4) == 0 ? random.nextDouble(0.05) : null;
    team.widthMm = random.nextInt(3) == 0 ? random.nextDouble(20, 400) : null;
    Scenes scenes = team.scenes();
    Scene print = scenes.scene(team.theme, Purpose.PRINT);
    assertOneSolid(Solids.whole(print.city()));
    assertOneSolid(Solids.whole(scenes.eachPart(true).get(0).city(Purpose.PRINT)));
    for (NamedMaterial material : print.materials()) {
      Mesh columns = Solids.columns(print.city(), material);
      if (columns.triangleCount() > 0) {
        assertThat(new SolidCheck(columns).faults()).isEmpty();
      }
    }
    // A picture's lettering is tighter, and would break the plinth too if it strayed off its face.
    assertThat(new SolidCheck(Solids.plinth(scenes.city(Purpose.PICTURE))).faults()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void columnsThatMeetAtCornersAndLettersThatTouchAreFused(Skyline.Relief relief) {
    cities.counts = day -> (int) (day.toEpochDay() % 2) * 7;
    cities.label = "___ff¯¯ÏÏ";
    cities.relief = relief;
    assertOneSolid(Solids.whole(cities.print()));
  }

  @ParameterizedTest
  @EnumSource
  void thePartsAreClosedAndAddUpToTheWhole(Skyline.Relief relief) {
    cities.relief = relief;
    Scene scene = cities.scene(Purpose.PRINT);
    City city = scene.city();
    // The single solid leaves engraved lettering empty, where the parts have an inlay.
    double lettering = volumeOf(Solids.lettering(city, city.inscriptions()));
    double parts =
        volumeOf(Solids.plinth(city)) + (relief == Skyline.Relief.RAISED ? lettering : 0);
    for (NamedMaterial material : scene.materials()) {
      parts += volumeOf(Solids.columns(city, material));
    }
    assertThat(parts).isCloseTo(volumeOf(Solids.whole(city)), withinPercentage(0.1));
  }

  @ParameterizedTest
  @EnumSource
  void nothingOverhangsByMoreThan45Degrees(Skyline.Relief relief) {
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
