package skyline.internal.render.svg;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.w3c.dom.Element;
import skyline.Contributions;
import skyline.Skyline;
import skyline.SkylineBuilder;
import skyline.internal.calendar.DateRange;
import skyline.internal.render.svg.markup.Markup;
import skyline.internal.theme.Themes;

class SvgTest {
  private static final String LONG_NAME = "a-quite-long-login-with-39-glyphs-86538";
  private static final LocalDate DAY = LocalDate.of(2024, 6, 12);
  private static final Contributions BUSY = Contributions.of(LONG_NAME, everyDay(2024, 2024, 1));
  private static final Contributions STACKED = stacked();

  private static Map<LocalDate, Integer> everyDay(int firstYear, int lastYear, int seed) {
    Random random = new Random(seed);
    Map<LocalDate, Integer> counts = new HashMap<>();
    for (LocalDate day : DateRange.ofYears(firstYear, lastYear).days()) {
      counts.put(day, 1 + random.nextInt(40));
    }
    return counts;
  }

  /** Six parts on every day. */
  private static Contributions stacked() {
    Map<String, Map<LocalDate, Integer>> parts = new HashMap<>();
    for (String name : List.of("TypeScript", "Jupyter Notebook", "Rust", "C++", "Go", "Vue")) {
      parts.put(name, everyDay(2024, 2024, name.hashCode()));
    }
    return Contributions.ofParts(LONG_NAME, "language", parts);
  }

  @ParameterizedTest
  @FieldSource("skyline.internal.theme.Themes#NAMES")
  void theBusiestYearStaysWithinItsSize(String theme) throws Exception {
    for (double pitch : new double[] {25, 65}) {
      SkylineBuilder options = Skyline.builder().theme(theme).pitch(pitch).stats(true);
      assertThat(Drawing.of(options, BUSY).text().length()).isLessThan(120_000);
      assertThat(Drawing.of(options, STACKED).text().length()).isLessThan(160_000);
    }
    for (String size : List.of("banner", "story")) {
      SkylineBuilder card = Skyline.builder().theme(theme).card(true).size(size);
      assertThat(Drawing.of(card, STACKED).text().length()).as(size).isLessThan(150_000);
    }
  }

  @Test
  void theFullestCardKeepsTheStripesOfItsFrontRow() throws Exception {
    Drawing card = Drawing.of(Skyline.builder().card(true).size("square"), STACKED);
    // Only a stripe below the top has an edge colour of its own. The front row has 52 columns.
    assertThat(matches(card, "(<path fill=\"[^\"]+\" stroke=\"#...\" d=)"))
        .hasSizeGreaterThan(52 * 4);
  }

  @Test
  void sizeGrowsNoFasterThanTheYears() throws Exception {
    Contributions years = Contributions.of("ann", everyDay(2020, 2024, 1));
    assertThat(
            Drawing.of(Skyline.builder().theme("neon").grain(Skyline.Grain.DAY), years)
                .text()
                .length())
        .isBetween(120_000, 5 * 120_000);
  }

  @Test
  void theSameInputGivesTheSameBytes() throws Exception {
    SkylineBuilder card = Skyline.builder().theme("neon").card(true).background("transparent");
    assertThat(Drawing.of(card, stacked()).text()).isEqualTo(Drawing.of(card, stacked()).text());
  }

  @Test
  void fromAnySideItRefersOnlyToItselfAndHoldsOnlyFiniteNumbers() throws Exception {
    Contributions sparse = Contributions.of("ann", Map.of(DAY, 3, DAY.minusYears(1), 9));
    int turn = 0;
    for (double pitch : new double[] {-90, -20, 0, 2, 25, 90}) {
      for (Skyline.Projection projection : Skyline.Projection.values()) {
        SkylineBuilder options =
            Skyline.builder()
                .theme(Themes.NAMES.get(turn % Themes.NAMES.size()))
                .lights(Skyline.Lights.values()[turn % Skyline.Lights.values().length])
                .relief(Skyline.Relief.ENGRAVED)
                .card(turn % 3 == 0)
                .projection(projection)
                .yaw(45 * (turn % 8))
                .pitch(pitch)
                .zoom(turn++ % 5 == 4 ? 50 : 1);
        Drawing drawing = Drawing.of(options, sparse);
        List<String> ids =
            drawing.all("*").stream()
                .filter(element -> element.hasAttribute("id"))
                .map(element -> "#" + element.getAttribute("id"))
                .toList();
        assertThat(ids).doesNotHaveDuplicates();
        assertThat(matches(drawing, "(?:url\\(|href=\")([^)\"]*)")).isSubsetOf(ids);
        assertThat(drawing.all("*"))
            .extracting(Element::getTagName)
            .doesNotContain("script", "image", "foreignObject");
        assertThat(drawing.text()).doesNotContainPattern("NaN|Infinity|\\d{12}");
      }
    }
  }

  private static List<String> matches(Drawing drawing, String regex) {
    return Pattern.compile(regex).matcher(drawing.text()).results().map(m -> m.group(1)).toList();
  }

  @Test
  void theTitleAndDescriptionTellTheFactsAndKeepNamesAsText() throws Exception {
    String name = "</desc><script>&\"'{}é]]>";
    Contributions runs =
        Contributions.ofParts(name, "route", Map.of(name, Map.of(DAY, 12))).withUnit("km");
    Drawing drawing = Drawing.of(Skyline.builder().card(true), runs);
    assertThat(drawing.textOf("title")).startsWith(name);
    assertThat(drawing.textOf("desc")).contains("12 km", "12 Jun 2024", "route: " + name);
    assertThat(drawing.all("script")).isEmpty();
    assertThat(Markup.escaped("a\0\ud83d😀")).hasToString("a  😀");
  }

  @Test
  void allMotionIsInsideTheMediaQueryAndRunsOnceFromLeftToRight() throws Exception {
    Drawing drawing = Drawing.of(Skyline.builder(), BUSY);
    String css = drawing.textOf("style");
    assertThat(css).startsWith("@media (prefers-reduced-motion:no-preference){");
    assertThat(css).contains("animation:").doesNotContain("infinite");
    assertThat(css.substring(css.indexOf("}}}"))).doesNotContain("animation", "transform");
    // From the left, the painting runs from December to January.
    assertThat(
            matches(drawing, "--t:([\\d.]+)s").stream().map(t -> -Double.parseDouble(t)).toList())
        .hasSizeGreaterThan(40)
        .isSorted();
  }

  @Test
  void theFlagWaitsForItsColumn() throws Exception {
    Drawing drawing = Drawing.of(Skyline.builder().card(true), BUSY);
    List<Element> groups = drawing.all("g");
    groups.removeIf(group -> !group.getAttribute("class").equals(RiseAnimation.FLAG));
    assertThat(groups).singleElement().matches(Element::hasChildNodes);
    assertThat(drawing.textOf("style")).contains("." + RiseAnimation.FLAG + "{animation:");
  }

  @Test
  void thePageIsPaintedUnlessItIsTransparent() throws Exception {
    SkylineBuilder options = Skyline.builder().size(320, 180).lights(Skyline.Lights.SPOT);
    assertThat(border(Drawing.of(options.background("#123456"), BUSY))).containsOnly(0xff123456);
    assertThat(border(Drawing.of(options.background("transparent"), BUSY))).containsOnly(0);
  }

  private static int[] border(Drawing drawing) throws Exception {
    BufferedImage pixels = drawing.pixels();
    int[] border = new int[2 * pixels.getWidth()];
    pixels.getRGB(0, 0, pixels.getWidth(), 1, border, 0, 0);
    pixels.getRGB(0, pixels.getHeight() - 1, pixels.getWidth(), 1, border, pixels.getWidth(), 0);
    return border;
  }

  @Test
  void onlyOnAClearBackgroundTextFollowsTheReadersScheme() throws Exception {
    SkylineBuilder card = Skyline.builder().card(true);
    assertThat(Drawing.of(card, BUSY).text()).doesNotContain("prefers-color-scheme");
    Drawing clear = Drawing.of(card.background("transparent"), BUSY);
    assertThat(matches(clear, "scheme:dark\\)\\{\\.\\w+\\{fill:#(.)")).contains("f");
    assertThat(matches(clear, "scheme:light\\)\\{\\.\\w+\\{fill:#(.)"))
        .containsAnyOf("0", "1", "2");
  }

  @Test
  void aLampShowsOnlyWhereTheLightIsTheSubject() throws Exception {
    SkylineBuilder options = Skyline.builder().theme("gold");
    assertThat(Drawing.of(options, BUSY).all("circle")).isEmpty();
    assertThat(Drawing.of(options.lights(Skyline.Lights.SPOT), BUSY).all("circle")).isNotEmpty();
  }
}
