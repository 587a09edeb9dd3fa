package skyline.internal.picture.graphic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import skyline.internal.geometry.Outline;
import skyline.internal.lettering.Typeface;
import skyline.internal.scene.appearance.Backdrop;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.theme.Themes;

/** Labels, inks and panels, apart from any picture. */
class GraphicTest {
  private static final Ink BLACK = Ink.of(new Rgb(0));

  @Test
  void longWordsAreCutButARepositoryKeepsItsName() {
    assertThat(Label.regular("Nguyễn Văn An", Typeface.builtIn(), 10, BLACK).cut(75).words())
        .isEqualTo("Nguyễn V…");
    assertThat(Label.regular("kubernetes-sigs/kind", Typeface.builtIn(), 10, BLACK).cut(75).words())
        .isEqualTo("…/kind");
    assertThat(Label.regular("kind", Typeface.builtIn(), 10, BLACK).cut(-1).words()).isEmpty();
  }

  @Test
  void largeTextHasRounderCurvesAndTheSameCorners() {
    double[] ring = new double[32];
    for (int i = 0; i < 16; i++) {
      ring[2 * i] = Math.cos(i * Math.PI / 8);
      ring[2 * i + 1] = Math.sin(i * Math.PI / 8);
    }
    double[] finer = Smoothing.of(new Outline(List.of(ring))).rings().get(0);
    assertThat(finer).hasSize(64);
    assertThat(Math.hypot(finer[2], finer[3])).isCloseTo(1, within(0.001));
    Outline straight = Typeface.builtIn().set("17").outline();
    assertThat(Smoothing.of(straight).pointCount()).isEqualTo(straight.pointCount());
  }

  @Test
  void textStandsOutFromAnyPage() {
    Backdrop night = Themes.load("night").appearance().backdrop();
    for (int page : new int[] {0x0d1117, 0xffffff, 0x39d353, 0xffd700, 0x000080}) {
      Inks inks = new Inks(night.withPage(new Rgb(page), false));
      for (Ink ink : List.of(inks.strong(), inks.quiet(), inks.legible(new Rgb(0x39d353)))) {
        assertThat(ink.color().contrast(new Rgb(page))).isGreaterThan(3.9);
        assertThat(ink.followsScheme()).isFalse();
      }
    }
  }

  @Test
  void onAClearBackgroundTextFollowsTheSchemeOrHasARim() {
    Backdrop night = Themes.load("night").appearance().backdrop();
    Ink ink = new Inks(night.withPage(night.page(), true)).quiet();
    assertThat(ink.onLight().contrast(new Rgb(0xffffff))).isGreaterThan(4.5);
    assertThat(ink.onDark().contrast(new Rgb(0x212830))).isGreaterThan(4.5);
    Block block = new Block(100);
    block.write(Label.bold("I", Typeface.builtIn(), 40, ink), 0, 0);
    assertThat(Arrays.stream(Bitmap.of(block.at(0, 0), 1).pixels()).distinct())
        .contains(0xff000000 | ink.color().packed(), 0xff000000 | night.page().packed());
  }

  @Test
  void aPanelHoldsItsRowsAndSwatches() {
    Rgb red = new Rgb(0xff0000);
    Graphic panel =
        Panels.of(
            List.of(
                new Panels.PanelLine("12", "Дмитрий", red),
                new Panels.PanelLine("", "Tue 5 Mar 2024")),
            Typeface.builtIn(),
            Themes.load("day").appearance().backdrop(),
            2);
    assertThat(panel.fills()).anyMatch(fill -> fill.color().equals(red));
    assertThat(
            panel.fills().stream().filter(fill -> fill.text() != null && !fill.outline().isEmpty()))
        .hasSize(3)
        .allMatch(fill -> fill.outline().bounds().getMaxX() < panel.width() - 20);
  }
}
