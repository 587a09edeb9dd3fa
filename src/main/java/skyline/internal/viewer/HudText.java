package skyline.internal.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Share;
import skyline.internal.calendar.Unit;
import skyline.internal.calendar.Wording;
import skyline.internal.picture.graphic.Panels;
import skyline.internal.scene.Annotations;
import skyline.internal.scene.Legend;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.Column;

/** What the viewer's panels say. */
final class HudText {
  static final List<Panels.PanelLine> HINT = List.of(new Panels.PanelLine("H", "keys"));
  static final List<Panels.PanelLine> KEYS =
      List.of(
          new Panels.PanelLine("Drag", "orbit"),
          new Panels.PanelLine("Right drag", "pan (or Shift and drag)"),
          new Panels.PanelLine("Wheel, + -", "zoom"),
          new Panels.PanelLine("Click", "pin a day"),
          new Panels.PanelLine("B", "fly to the best day"),
          new Panels.PanelLine("[ ]", "step through strips or parts"),
          new Panels.PanelLine("T", "next theme"),
          new Panels.PanelLine("L", "next kind of light"),
          new Panels.PanelLine("Arrows", "move the light"),
          new Panels.PanelLine("Space", "spin"),
          new Panels.PanelLine("G", "grow again"),
          new Panels.PanelLine("R", "reset"),
          new Panels.PanelLine("F", "full screen"),
          new Panels.PanelLine("P", "save a PNG"),
          new Panels.PanelLine("S", "save the STL"),
          new Panels.PanelLine("C", "print this view's command"),
          new Panels.PanelLine("I", "statistics"),
          new Panels.PanelLine("H", "these keys"),
          new Panels.PanelLine("Esc", "quit"));

  private static final int MOST_FACTS = 3;
  private static final int MOST_SHARES = 6;
  private static final int LONGEST_NAME = 32;

  private HudText() {}

  static List<Panels.PanelLine> statistics(Annotations about) {
    Amount total = about.stats().total();
    List<Panels.PanelLine> rows = new ArrayList<>();
    rows.add(new Panels.PanelLine(Wording.total(total), about.unit().noun(total)));
    about.facts().stream()
        .limit(MOST_FACTS)
        .forEach(fact -> rows.add(new Panels.PanelLine(fact.value(), fact.caption())));
    return rows;
  }

  static List<Panels.PanelLine> legend(Legend legend) {
    return legend.entries().stream()
        .map(
            part ->
                new Panels.PanelLine(
                    Wording.percent(part.share()),
                    Wording.oneLine(part.name(), LONGEST_NAME),
                    part.color()))
        .toList();
  }

  /** Its count and date, and its parts. */
  static List<Panels.PanelLine> day(Column day, Scene scene) {
    Unit unit = scene.annotations().unit();
    String weekday = day.date().getDayOfWeek().name();
    List<Panels.PanelLine> rows = new ArrayList<>();
    rows.add(
        new Panels.PanelLine(
            day.count().isZero() ? "No " + unit.words() : unit.counted(day.count()), ""));
    rows.add(
        new Panels.PanelLine(
            "",
            weekday.charAt(0)
                + weekday.substring(1, 3).toLowerCase(Locale.ROOT)
                + " "
                + Wording.date(day.date())));
    if (scene.annotations().compared()) {
      String strip = scene.city().strips().get(day.strip()).name();
      rows.add(
          new Panels.PanelLine(
              "", Wording.oneLine(strip, LONGEST_NAME), colorOf(strip, scene.legend())));
      return rows;
    }
    for (Share share : day.shares().subList(0, Math.min(MOST_SHARES, day.shares().size()))) {
      rows.add(
          new Panels.PanelLine(
              Wording.amount(share.count()),
              Wording.oneLine(share.part(), LONGEST_NAME),
              colorOf(share.part(), scene.legend())));
    }
    if (day.shares().size() > MOST_SHARES) {
      rows.add(new Panels.PanelLine("", "and " + (day.shares().size() - MOST_SHARES) + " more"));
    }
    return rows;
  }

  /** A part too small for the legend has the colour of its last entry, the remainder. */
  private static @Nullable Rgb colorOf(String part, Legend legend) {
    Rgb color = null;
    for (Legend.Item entry : legend.entries()) {
      color = entry.color();
      if (entry.name().equals(part)) {
        break;
      }
    }
    return color;
  }
}
