package skyline.viewer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;
import skyline.calendar.Statistics;
import skyline.calendar.Wording;
import skyline.overlay.Cards;
import skyline.overlay.Graphic;
import skyline.overlay.StatsFooter;
import skyline.platform.Window;
import skyline.scene.Backdrop;
import skyline.scene.Column;

/** The cards over the picture: statistics, keys, a passing notice and the day under the pointer. */
final class Hud {
  private static final int MARGIN = 16;
  private static final List<Cards.Row> HINT = List.of(new Cards.Row("H", "keys"));
  private static final List<Cards.Row> KEYS =
      List.of(
          new Cards.Row("Drag", "orbit"),
          new Cards.Row("Right drag", "pan (or Shift and drag)"),
          new Cards.Row("Wheel, + -", "zoom"),
          new Cards.Row("T", "next theme"),
          new Cards.Row("L", "next kind of light"),
          new Cards.Row("Arrows", "move the light"),
          new Cards.Row("Space", "spin"),
          new Cards.Row("G", "grow again"),
          new Cards.Row("R", "reset"),
          new Cards.Row("F", "full screen"),
          new Cards.Row("P", "save a PNG"),
          new Cards.Row("S", "save the STL"),
          new Cards.Row("C", "print this view's command"),
          new Cards.Row("I", "statistics"),
          new Cards.Row("H", "these keys"),
          new Cards.Row("Esc", "quit"));

  private final List<Cards.Row> statistics;
  private final Map<List<Object>, Graphic> cards = new HashMap<>();
  private boolean statisticsShown = true;
  private boolean keysShown;
  private String notice = "";

  Hud(Statistics stats) {
    statistics = new ArrayList<>(StatsFooter.rows(stats));
    statistics.add(
        new Cards.Row(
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
      Graphic card = card(List.of(new Cards.Row(notice, "")), backdrop, density);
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
          card(List.of(new Cards.Row(count, ""), new Cards.Row("", date)), backdrop, density);
      shown.add(
          card.at(
              Math.min((int) pointer.x() + margin, width - card.width()),
              Math.min(height - (int) pointer.y() + margin, height - card.height())));
    }
    return shown;
  }

  /** The renderer keeps a card's bitmap for as long as it is handed the same card. */
  private Graphic card(List<Cards.Row> rows, Backdrop backdrop, double density) {
    if (cards.size() > 64) {
      cards.clear();
    }
    return cards.computeIfAbsent(
        List.of(rows, backdrop.page(), density), unseen -> Cards.of(rows, backdrop, density));
  }
}
