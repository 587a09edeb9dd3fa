package skyline.internal.viewer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.picture.graphic.Panels;
import skyline.internal.picture.graphic.Panels.PanelLine;
import skyline.internal.scene.Camera;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.Backdrop;
import skyline.internal.scene.city.Column;

/** Places the panels over the picture: statistics, the legend, days, keys and a passing notice. */
final class Hud {
  private static final int MARGIN = 16;
  private static final int MOST_KEPT = 64;

  private final Map<List<Object>, Graphic> panels = new HashMap<>();
  private boolean statisticsShown = true;
  private boolean keysShown;
  private String notice = "";

  /**
   * Where panels are painted.
   *
   * @param density pixels to a point
   */
  record Screen(Scene scene, Camera camera, int width, int height, double density) {
    int margin() {
      return (int) (MARGIN * density);
    }
  }

  void toggleStatistics() {
    statisticsShown = !statisticsShown;
  }

  void toggleKeys() {
    keysShown = !keysShown;
  }

  /** Shows a line, or none if it is empty. */
  void notice(String text) {
    notice = text;
  }

  /** The panels that tell of the city, which a saved picture keeps. */
  List<Graphic> aboutCity(Screen screen, @Nullable Column pinned) {
    List<Graphic> shown = new ArrayList<>();
    int margin = screen.margin();
    if (statisticsShown) {
      Graphic statistics = panel(HudText.statistics(screen.scene().annotations()), screen);
      shown.add(statistics.at(margin, screen.height() - margin - statistics.height()));
      if (!screen.scene().legend().entries().isEmpty()) {
        shown.add(panel(HudText.legend(screen.scene()), screen).at(margin, margin));
      }
    }
    if (pinned != null) {
      double roofMm = screen.scene().city().plinth().heightMm() + pinned.heightMm();
      Vector3f roof = screen.camera().project(pinned.xMm(), pinned.yMm(), roofMm);
      if (Math.max(Math.abs(roof.x), Math.abs(roof.y)) <= 1) {
        float x = (1 + roof.x) / 2 * screen.width();
        shown.add(tooltip(pinned, screen, x, (1 + roof.y) / 2 * screen.height()));
      }
    }
    return shown;
  }

  /** Every panel. The pointer's y is from the top. */
  List<Graphic> all(Screen screen, Selection selection, Vector2fc pointer) {
    List<Graphic> shown = aboutCity(screen, selection.pinned());
    Graphic keys = panel(keysShown ? HudText.KEYS : HudText.HINT, screen);
    shown.add(keys.at(screen.width() - screen.margin() - keys.width(), screen.margin()));
    if (!notice.isEmpty()) {
      Graphic line = panel(List.of(new PanelLine(notice, "")), screen);
      shown.add(line.at((screen.width() - line.width()) / 2, screen.margin()));
    }
    Column pointed = selection.pointed();
    if (pointed != null && !Selection.isSameDay(pointed, selection.pinned())) {
      shown.add(tooltip(pointed, screen, pointer.x(), screen.height() - pointer.y()));
    }
    return shown;
  }

  private Graphic tooltip(Column day, Screen screen, double x, double y) {
    Graphic tip = panel(HudText.day(day, screen.scene()), screen);
    return tip.at(
        Math.min((int) x + screen.margin(), screen.width() - tip.width()),
        Math.min((int) y + screen.margin(), screen.height() - tip.height()));
  }

  /** The renderer keeps a panel's bitmap for as long as it is handed the same panel. */
  private Graphic panel(List<PanelLine> rows, Screen screen) {
    if (panels.size() > MOST_KEPT) {
      panels.clear();
    }
    Backdrop backdrop = screen.scene().appearance().backdrop();
    return panels.computeIfAbsent(
        List.of(rows, backdrop.page(), screen.density()),
        unseen ->
            Panels.of(rows, screen.scene().annotations().typeface(), backdrop, screen.density()));
  }
}
