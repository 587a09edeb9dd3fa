package skyline.internal.viewer;

import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;
import skyline.internal.render.gl.Emphasis;
import skyline.internal.render.gl.Frame;
import skyline.internal.render.shading.Quality;
import skyline.internal.render.shading.RenderOptions;
import skyline.internal.render.shading.Style;
import skyline.internal.scene.Column;
import skyline.internal.scene.Growth;

/** The viewer's state as time passes, and how much must be redrawn for it. */
final class ViewerState {
  private static final double RISE_SECONDS = 1.8;
  private static final double NOTICE_SECONDS = 3;
  private static final double SETTLE_SECONDS = 0.15;

  /** What has changed since the last frame, in rising order of haste. */
  enum Change {
    NONE,
    /** Only what lies over the picture. */
    CARDS,
    /** Nothing has for a moment, so there is time for the best picture. */
    SETTLED,
    /** The picture, once. */
    DETAIL,
    /** The picture, and it will again. */
    MOTION
  }

  final Orbit orbit;
  final ThemeSelection themeSelection;
  final Hud hud;

  /** In pixels from the top left. */
  final Vector2f pointer = new Vector2f();

  boolean pointing;

  private final ViewerOptions exhibit;
  private Change change = Change.NONE;
  private @Nullable Column highlighted;

  private double growth;
  private double untilSettled = Double.POSITIVE_INFINITY;
  private double untilNoticeEnds = Double.POSITIVE_INFINITY;

  ViewerState(ViewerOptions exhibit) {
    this.exhibit = exhibit;
    themeSelection = new ThemeSelection(exhibit.themes(), exhibit.style(), exhibit.scenes());
    orbit =
        new Orbit(
            themeSelection.scene().city(),
            exhibit.pose(),
            (double) exhibit.width() / exhibit.height());

    hud = new Hud(themeSelection.scene().annotations().stats());
  }

  void changed(Change what) {
    if (what.compareTo(change) > 0) {
      change = what;
    }
  }

  void notice(String text) {
    hud.notice(text);
    untilNoticeEnds = NOTICE_SECONDS;
  }

  void growAgain() {
    growth = 0;
  }

  void reset() {
    orbit.jumpTo(exhibit.pose());
    themeSelection.resetLights();
    changed(Change.DETAIL);
  }

  void moveLight(double aroundDegrees, double up) {
    themeSelection.moveLight(aroundDegrees, up);

    notice("Moving the light");
    changed(Change.MOTION);
  }

  /** How long nothing will happen unless the user does something; infinite at rest. */
  double idleSeconds() {
    return growth < 1 || orbit.isMoving() ? 0 : Math.min(untilSettled, untilNoticeEnds);
  }

  /** Lets time pass, and says what must be redrawn. */
  @SuppressWarnings("ReferenceEquality") // Both columns come from one list.
  Change advance(double seconds, int width, int height) {
    orbit.resize((double) width / height);
    if (orbit.advance(seconds) || growth < 1) {
      changed(Change.MOTION);
    }
    growth = Math.min(1, growth + Math.min(seconds, 0.1) / RISE_SECONDS);
    untilNoticeEnds -= seconds;
    if (untilNoticeEnds <= 0) {
      untilNoticeEnds = Double.POSITIVE_INFINITY;
      hud.notice("");
      changed(Change.CARDS);
    }
    Column under =
        pointing && growth == 1
            ? Picker.at(
                themeSelection.scene().city(),
                orbit.camera(),
                2 * pointer.x / width - 1,
                1 - 2 * pointer.y / height)
            : null;
    if (under != highlighted) {
      highlighted = under;
      changed(Change.DETAIL);
    }
    untilSettled = change.compareTo(Change.SETTLED) > 0 ? SETTLE_SECONDS : untilSettled - seconds;
    if (untilSettled <= 0) {
      untilSettled = Double.POSITIVE_INFINITY;
      changed(Change.SETTLED);
    }
    Change due = change;
    change = Change.NONE;
    return due;
  }

  @Nullable Column highlighted() {
    return highlighted;
  }

  Frame frame(int width, int height, Quality quality) {
    return new Frame(
        Growth.at(themeSelection.scene().city(), growth),
        themeSelection.appearance(),
        orbit.camera(),
        width,
        height,
        new RenderOptions(quality, quality.equals(Quality.STILL) ? Style.STILL : Style.MOVING),
        0,
        Emphasis.on(highlighted),
        List.of());
  }

  /** The view with nothing passing in it. */
  Frame still(int width, int height) {
    return new Frame(
        themeSelection.scene().city(),
        themeSelection.appearance(),
        orbit.camera(),
        width,
        height,
        new RenderOptions(Quality.STILL, Style.STILL),
        0,
        Emphasis.NONE,
        List.of());
  }
}
