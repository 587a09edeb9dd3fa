package skyline.internal.render.svg;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import skyline.internal.calendar.DateRange;
import skyline.internal.layout.Cities;
import skyline.internal.layout.Relief;
import skyline.internal.picture.Overlay;
import skyline.internal.picture.Picture;
import skyline.internal.scene.Appearance;
import skyline.internal.scene.City;
import skyline.internal.scene.Pose;
import skyline.internal.scene.Rgb;
import skyline.internal.theme.Themes;

class SvgTest {
  private final Cities cities = new Cities();
  private final Appearance night = Themes.load("night").appearance();

  private Drawing draw(City city, Appearance appearance, Pose pose) throws Exception {

    return Drawing.of(new Picture(cities.scene(city, appearance), pose, 1600, 900, Overlay.STATS));
  }

  @Test
  void theBusiestYearStaysUnder120KbInEveryThemeWithAllItsColumns() throws Exception {
    cities.name = "a-quite-long-login-with-39-glyphs-86538";
    cities.counts = day -> 1 + new Random(day.toEpochDay() * 7919).nextInt(40);
    for (String theme : Themes.NAMES) {
      cities.theme = Themes.load(theme);
      City city = cities.picture();
      for (Pose pose : List.of(Pose.HOME, Pose.HOME.turnedTo(5, 72))) {
        Drawing drawing = draw(city, Themes.load(theme).appearance(), pose);
        assertThat(drawing.text().length()).as(theme).isLessThan(120_000);
        assertThat(drawing.columns()).as(theme).hasSize(366);
      }
    }
  }

  @Test
  void sizeGrowsNoFasterThanTheYears() throws Exception {
    cities.range = DateRange.ofYears(2020, 2024);
    assertThat(draw(cities.picture(), Themes.load("neon").appearance(), Pose.HOME).text().length())
        .isBetween(120_000, 5 * 120_000);
  }

  @Test
  void fromAnySideItRefersOnlyToItselfAndHoldsOnlyFiniteNumbers() throws Exception {
    cities.range = DateRange.ofYears(2023, 2024);
    cities.counts = day -> day.getDayOfMonth() == 1 ? day.getMonthValue() : 0;
    cities.relief = Relief.ENGRAVED;
    City city = cities.picture();
    int turn = 0;
    for (double pitch : new double[] {-90, -20, 0, 2, 25, 90}) {
      for (boolean orthographic : new boolean[] {false, true}) {
        Appearance appearance =
            Themes.load(Themes.NAMES.get(turn % Themes.NAMES.size())).appearance();
        Pose pose = new Pose(45 * turn, pitch, turn++ % 5 == 4 ? 50 : 1, 0, 0, orthographic);
        Drawing drawing = draw(city, appearance, pose);
        List<String> ids =
            drawing.all("*").stream()
                .map(element -> element.getAttribute("id"))
                .filter(id -> !id.isEmpty())
                .map(id -> "#" + id)
                .toList();
        assertThat(ids).doesNotHaveDuplicates();
        assertThat(
                Pattern.compile("(?:url\\(|href=\")([^)\"]*)")
                    .matcher(drawing.text())
                    .results()
                    .map(reference -> reference.group(1)))
            .isSubsetOf(ids);
        assertThat(drawing.all("*"))
            .extracting(Element::getTagName)
            .doesNotContain("script", "image", "foreignObject");
        assertThat(drawing.text()).doesNotContainPattern("NaN|Infinity|\\d{12}");
      }
    }
  }

  @Test
  void theTitleStaysText() throws Exception {
    cities.name = "</title><script>&\"é]]>";
    Drawing drawing = draw(cities.picture(), night, Pose.HOME);
    assertThat(drawing.all("title").get(0).getTextContent()).isEqualTo(cities.name + " 2024");
    assertThat(drawing.all("script")).isEmpty();
    assertThat(new Markup().escaped("a\0\ud83d😀").toString()).isEqualTo("a  &#128512;");
  }

  @Test
  void allMotionIsInsideTheMediaQueryAndRunsOnceFromLeftToRight() throws Exception {
    Drawing drawing = draw(cities.picture(), night, Pose.HOME);
    String css = drawing.all("style").get(0).getTextContent();
    assertThat(css).startsWith("@media (prefers-reduced-motion:no-preference){");
    assertThat(css).contains("animation:").doesNotContain("infinite");
    assertThat(css.substring(css.indexOf("}}}"))).doesNotContain("animation", "transform");
    // From the left, the painting runs from December to January.
    assertThat(
            Pattern.compile("--t:([\\d.]+)s")
                .matcher(drawing.text())
                .results()
                .map(delay -> -Double.parseDouble(delay.group(1)))
                .distinct()
                .toList())
        .hasSizeGreaterThan(40)
        .isSorted();
  }

  @Test
  void thePageIsPaintedUnlessItIsTransparent() throws Exception {
    cities.counts = day -> 0;
    Rgb page = new Rgb(0x123456);
    Appearance opaque = night.with(night.backdrop().withPage(page, false));
    Appearance clear = night.with(night.backdrop().withPage(page, true));
    assertThat(draw(cities.picture(), opaque, Pose.HOME).text())
        .contains("<path fill=\"#123456\" d=\"m0 0 4800 0 0 2700-4800 0z\"/>");
    assertThat(draw(cities.picture(), clear, Pose.HOME).text())
        .doesNotContain("#123456", night.backdrop().sky().color().hex(), "<circle");
  }

  @Test
  void fromBelowThePlinthCoversTheColumns() throws Exception {
    City city = cities.picture();
    for (double pitch : new double[] {25, -25}) {
      String text =
          Drawing.of(
                  new Picture(
                      cities.scene(city, night),
                      Pose.HOME.turnedTo(0, pitch),
                      800,
                      450,
                      Overlay.NONE))
              .text();
      int trim =
          text.lastIndexOf(
              new View(new Picture(cities.scene(city, night), Pose.HOME, 8, 8, Overlay.NONE), 1)
                  .trimColor()
                  .hex());
      assertThat(trim > text.indexOf("class=\"City\"")).isEqualTo(pitch < 0);
    }
  }
}
