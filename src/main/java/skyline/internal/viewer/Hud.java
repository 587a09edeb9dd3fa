package skyline.internal.viewer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Statistics;
import skyline.internal.calendar.Wording;
import skyline.internal.picture.Graphic;
import skyline.internal.picture.Panels;
import skyline.internal.picture.StatsFooter;
import skyline.internal.platform.Window;
import skyline.internal.scene.Backdrop;
import skyline.internal.scene.Column;

/** The cards over the picture: statistics, keys, a passing notice and the day under the pointer. */
final class Hud {
  private static final int MARGIN = 16;
  private static final List<Panels.Row> HINT = List.of(new Panels.Row("H", "keys"));
  private static final List<Panels.Row> KEYS =
      List.of(
          new Panels.Row("Drag", "orbit"),
          new Panels.Row("Right drag", "pan (or Shift and drag)"),
          new Panels.Row("Wheel, + -", "zoom"),
          new Panels.Row("T", "next theme"),
          new Panels.Row("L", "next kind of light"),
          new Panels.Row("Arrows", "move the light"),
          new Panels.Row("Space", "spin"),
          new Panels.Row("G", "grow again"),
          new Panels.Row("R", "reset"),
          new Panels.Row("F", "full screen"),
          new Panels.Row("P", "save a PNG"),
          new Panels.Row("S", "save the STL"),
          new Panels.Row("C", "print this view's command"),
          new Panels.Row("I", "statistics"),
          new Panels.Row("H", "these keys"),
          new Panels.Row("Esc", "quit"));

  private final List<Panels.Row> statistics;
  private final Map<List<Object>, Graphic> cards = new HashMap<>();
  private boolean statisticsShown = true;
  private boolean keysShown;
  private String notice = "";

  Hud(Statistics stats) {
    statistics = new ArrayList<>(StatsFooter.rows(stats));
    statistics.add(
        new Panels.Row(
            Wording.number(stats.activeDays()),
            stats.activeDays() == 1 ? "active day" : "active days"));
  }

  void toggleStatistics() {
    statisticsShown = !statisticsShown;
  }

  void toggleKeys() {
    keysShown = !keysShown;
  }

  /** Shows a line, or none if it is empty. The built-in lettering has only Latin-1. */
  void notice(String text) {
    notice = text.replaceAll("[^ -~\u00c0-\u00ff]", "?");
  }

  /** The cards in their places in a window, with the pointer's y from the top. */
  List<Graphic> graphics(
      Backdrop backdrop, Window window, @Nullable Column day, Vector2fc pointer) {
    int width = window.width();
    int height = window.height();
    double density = window.density();
    int margin = (int) (MARGIN * density);
    List<Graphic> shown = new ArrayList<>();
    if (statisticsShown) {
      Graphic card = card(statistics, backdrop, density);
      shown.add(card.at(margin, height - margin - card.height()));
    }
    Graphic keys = card(keysShown ? KEYS : HINT, backdrop, density);
    shown.add(keys.at(width - margin - keys.width(), margin));
    if (!notice.isEmpty()) {
      Graphic card = card(List.of(new Panels.Row(notice, "")), backdrop, density);
      shown.add(card.at((width - card.width()) / 2, margin));
    }
    if (day != null) {
      String count =
          day.count() == 0 ? "No contributions" : Wording.counted(day.count(), "contribution");
      String weekday = day.date().getDayOfWeek().name();
      String date =
          weekday.charAt(0)
              + weekday.substring(1, 3).toLowerCase(Locale.ROOT)
              + " "
              + Wording.date(day.date());
      Graphic card =
          card(List.of(new Panels.Row(count, ""), new Panels.Row("", date)), backdrop, density);
      shown.add(
          card.at(
              Math.min((int) pointer.x() + margin, width - card.width()),
              Math.min(height - (int) pointer.y() + margin, height - card.height())));
    }
    return shown;
  }

  /** The renderer keeps a card's bitmap for as long as it is handed the same card. */
  private Graphic card(List<Panels.Row> rows, Backdrop backdrop, double density) {
    if (cards.size() > 64) {
      cards.clear();
    }
    return cards.computeIfAbsent(
        List.of(rows, backdrop.page(), density), unseen -> Panels.of(rows, backdrop, density));
  }
}
