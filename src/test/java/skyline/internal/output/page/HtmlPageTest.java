package skyline.internal.output.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Unit;
import skyline.internal.layout.Cities;
import skyline.internal.layout.Purpose;
import skyline.internal.layout.Scenes;
import skyline.internal.scene.Pose;
import skyline.internal.scene.PoseOptions;
import skyline.internal.scene.Scene;
import skyline.internal.theme.Themes;

/** What can be known without a browser. The rest is in src/test/page. */
class HtmlPageTest {
  private static final String[] ALL_THEMES = {"night", "day", "neon", "gold", "rainbow", "seasons"};

  private final Cities cities = new Cities();

  private String write(String... themes) throws IOException {
    Scenes scenes = cities.scenes();
    List<Scene> themed = new ArrayList<>();
    for (String theme : themes) {
      themed.add(scenes.scene(Themes.load(theme), Purpose.PICTURE));
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    HtmlPage.write(
        themed, PoseOptions.exactly(Pose.HOME), scenes.city(Purpose.PRINT), cities.name, out);
    return out.toString(UTF_8);
  }

  private void fillEveryDayWithParts() {
    cities.label = "Quincy Göransson-Bösch 0123456789";
    for (int part = 0; part < 8; part++) {
      long seed = 104_729L * part;
      cities.parts.put(
          "part " + part,
          day -> Math.max(0, new Random(day.toEpochDay() * 7919 + seed).nextInt(30) - 15));
    }
  }

  @Test
  void aBusyYearInEveryThemeIsUnder600Kilobytes() throws IOException {
    fillEveryDayWithParts();
    assertThat(write(ALL_THEMES).getBytes(UTF_8).length).isLessThan(600_000);
  }

  @Test
  void aBusyDecadeInEveryThemeIsUnder2500Kilobytes() throws IOException {
    fillEveryDayWithParts();
    cities.range = DateRange.ofYears(2015, 2024);
    assertThat(write(ALL_THEMES).getBytes(UTF_8).length).isLessThan(2_500_000);
  }

  @Test
  void theSameCityGivesTheSameFile() throws IOException {
    assertThat(write("night", "day").equals(write("night", "day"))).isTrue();
  }

  @Test
  void usersTextAddsNoElementOrAttribute() throws IOException {
    cities.parts.put("plain", day -> 1);
    Document plain = Jsoup.parse(write("night"));

    String text = "</script><img src=x onerror=\"f('é')\"><!--{{script}}&amp;%22#";
    cities.name = text;
    cities.caption = text;
    cities.unit = new Unit(text);
    cities.parts.clear();
    cities.parts.put(text, day -> 1);
    Document page = Jsoup.parse(write("night"));

    assertThat(shape(page)).isEqualTo(shape(plain));
    assertThat(page.select("h1 bdi, .headline bdi, .entry bdi").eachText()).containsOnly(text);
    assertThat(page.select("#downloads").attr("data-stem")).isEqualTo(text);
    String still = page.select("#still").attr("src").replace("+", "%2b");
    assertThat(Jsoup.parse(URLDecoder.decode(still, UTF_8)).select("title").text()).contains(text);
  }

  private static List<String> shape(Document page) {
    return page.getAllElements().stream()
        .map(element -> element.tagName() + element.attributes().size())
        .toList();
  }

  @Test
  void theTableGivesEachMonthsTotalAndPartsStackedOrCompared() throws IOException {
    cities.parts.put("daily", day -> 2);
    cities.parts.put("monthly", day -> day.getDayOfMonth() == 1 ? 5 : 0);
    for (boolean compare : List.of(false, true)) {
      cities.compare = compare;
      assertThat(Jsoup.parse(write("day")).select("tr").eachText())
          .hasSize(13)
          .startsWith("Month Total daily monthly", "Jan 2024 67 62 5", "Feb 2024 63 58 5");
    }
  }

  @Test
  void anEmptyCalendarHasNoBestDayToChoose() throws IOException {
    cities.counts = day -> 0;
    Document page = Jsoup.parse(write("night"));
    assertThat(page.title()).isEqualTo("octocat 2024: 0 contributions");
    assertThat(page.select(".fact").eachText()).isEmpty();
  }
}
