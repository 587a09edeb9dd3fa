package skyline.internal.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Unit;
import skyline.internal.job.value.Size;
import skyline.internal.layout.Cities;
import skyline.internal.layout.Purpose;
import skyline.internal.layout.Scenes;
import skyline.internal.render.gl.Emphasis;
import skyline.internal.scene.Pose;
import skyline.internal.scene.PoseOptions;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.theme.ThemeOverrides;

class ViewerStateTest {
  private static final LocalDate BEST = LocalDate.of(2024, 10, 15);

  private static ViewerState viewing(DateRange range, boolean withParts) {
    Tally tally = new Tally();
    range.days().forEach(day -> tally.add(day, "Java", 2));
    tally.add(BEST, "Go", 40);
    Calendar calendar =
        new Calendar(
            "me",
            range,
            tally::count,
            new Unit("commits"),
            withParts ? Parts.of("language", tally, range) : null,
            null,
            "");
    Scenes scenes = new Cities().builder().scenes(calendar, "me", "2024");
    return new ViewerState(
        new ViewerOptions(
            theme -> scenes.scene(theme, Purpose.PICTURE),
            List.of("night", "day"),
            ThemeOverrides.NONE,
            PoseOptions.exactly(Pose.HOME),
            new Size(800, 450)));
  }

  private static long dimmed(ViewerState state) {
    Emphasis emphasis = state.selection.emphasis(false);
    return state.themeSelection.scene().city().columns().stream()
        .filter(
            day -> emphasis.of(day, day.segments().get(day.segments().size() - 1).material()) < 0)
        .count();
  }

  @Test
  void theBestDayIsFlownToPinnedAndBrokenDown() {
    ViewerState state = viewing(DateRange.ofYears(2024, 2024), true);
    state.flyToBestDay();
    for (int frame = 0; frame < 30; frame++) {
      state.advance(0.1, 800, 450);
    }
    state.pointer.set(400, 225);
    assertThat(state.pick(800, 450).date()).isEqualTo(BEST);
    assertThat(HudText.day(state.selection.pinned(), state.themeSelection.scene()))
        .map(row -> (row.strong() + " " + row.quiet()).strip())
        .containsExactly("42 commits", "Tue 15 Oct 2024", "40 Go", "2 Java");
    state.themeSelection.nextTheme();
    state.selection.click(state.pick(800, 450));
    assertThat(state.selection.pinned()).isNull();
  }

  @Test
  void theLampShowsOnlyWhileItMoves() {
    ViewerState state = viewing(DateRange.ofYears(2024, 2024), false);
    state.moveLight(6, 0);
    assertThat(state.themeSelection.appearance().lighting().key().shown()).isTrue();
    state.advance(4, 800, 450);
    assertThat(state.themeSelection.appearance().lighting().key().shown()).isFalse();
  }

  @Test
  void stepsGoThroughTheStripsAndBackToAll() {
    ViewerState state = viewing(DateRange.ofYears(2023, 2024), false);
    state.step(-1);
    assertThat(state.selection.strip().name()).isEqualTo("2024");
    assertThat(dimmed(state)).isEqualTo(365);
    state.step(-1);
    assertThat(dimmed(state)).isEqualTo(366);
    state.step(-1);
    assertThat(dimmed(state)).isZero();
  }

  @Test
  void aLoneStripStepsThroughItsPartsIfItHasAny() {
    ViewerState plain = viewing(DateRange.ofYears(2024, 2024), false);
    ViewerState stacked = viewing(DateRange.ofYears(2024, 2024), true);
    plain.step(1);
    stacked.step(1);
    assertThat(dimmed(plain)).isZero();
    assertThat(stacked.selection.part()).isEqualTo("Java");
    assertThat(dimmed(stacked)).isOne();
  }

  @Test
  void partsKeepTheirTrueColoursWhenTheLightsAreReset() {
    ViewerState state = viewing(DateRange.ofYears(2024, 2024), true);
    Appearance first = state.themeSelection.appearance();
    state.reset();
    assertThat(state.themeSelection.appearance()).isEqualTo(first);
  }
}
