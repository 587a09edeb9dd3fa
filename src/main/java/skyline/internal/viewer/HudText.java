package skyline.internal.viewer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Change;
import skyline.internal.calendar.Phrases;
import skyline.internal.calendar.Wording;
import skyline.internal.picture.graphic.Panels.PanelLine;
import skyline.internal.scene.Annotations;
import skyline.internal.scene.Legend;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.Column;

/** What the viewer's panels say. */
final class HudText {
  static final List<PanelLine> HINT = List.of(new PanelLine("H", "keys"));
  static final List<PanelLine> KEYS =
      List.of(
          new PanelLine("Drag", "orbit"),
          new PanelLine("Right drag", "pan (or Shift and drag)"),
          new PanelLine("Wheel, + -", "zoom"),
          new PanelLine("Click", "pin a day"),
          new PanelLine("B", "fly to the best day"),
          new PanelLine("[ ]", "step through strips or parts"),
          new PanelLine("T", "next theme"),
          new PanelLine("L", "next kind of light"),
          new PanelLine("Arrows", "move the light"),
          new PanelLine("Space", "spin"),
          new PanelLine("G", "grow again"),
          new PanelLine("R", "reset"),
          new PanelLine("F", "full screen"),
          new PanelLine("P", "save a PNG"),
          new PanelLine("S", "save the STL"),
          new PanelLine("C", "print this view's command"),
          new PanelLine("I", "statistics"),
          new PanelLine("H", "these keys"),
          new PanelLine("Esc", "quit"));

  private static final int MOST_FACTS = 3;

  private static final int LONGEST_NAME = 32;

  private HudText() {}

  static List<PanelLine> statistics(Annotations about) {
    Amount total = about.stats().total();
    List<PanelLine> rows = new ArrayList<>();
    rows.add(
        new PanelLine(about.phrases().total(total), about.phrases().noun(about.unit(), total)));
    Change change = about.calendar().change();
    if (change != null) {
      rows.add(new PanelLine(about.phrases().change(change), ""));
    }
    about.facts().stream()
        .limit(MOST_FACTS)
        .forEach(fact -> rows.add(new PanelLine(fact.value(), fact.caption())));
    return rows;
  }

  static List<PanelLine> legend(Scene scene) {
    return scene.legend().entries().stream()
        .map(
            part ->
                named(
                    part.shares(scene.annotations().phrases()),
                    scene.nameOf(part.name()),
                    part.color()))
        .toList();
  }

  /** Its count and date, and its parts. */
  static List<PanelLine> day(Column day, Scene scene) {
    Phrases phrases = scene.annotations().phrases();

    String count = phrases.amount(day.count(), scene.annotations().unit());
    List<PanelLine> rows = new ArrayList<>(List.of(new PanelLine(count, "")));
    rows.add(new PanelLine("", phrases.days(day.days())));
    scene.marksIn(day).forEach(mark -> rows.add(new PanelLine(mark.text(), "")));
    if (scene.annotations().compared()) {
      String strip = scene.city().strips().get(day.strip()).name();
      rows.add(named("", scene.nameOf(strip), colorOf(strip, scene.legend())));
      return rows;
    }
    for (Scene.PartLine line : scene.partLines(day.shares())) {
      Rgb color = line.entry() < 0 ? null : scene.legend().entries().get(line.entry()).color();
      rows.add(named(line.amount(), line.name(), color));
    }
    return rows;
  }

  private static PanelLine named(String figure, String name, @Nullable Rgb swatch) {
    return new PanelLine(figure, Wording.oneLine(name, LONGEST_NAME), swatch);
  }

  private static Rgb colorOf(String part, Legend legend) {
    return legend.entries().get(legend.indexOf(part)).color();
  }
}
