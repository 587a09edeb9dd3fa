package skyline.internal.viewer;

import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.job.value.Size;
import skyline.internal.picture.Overlay;
import skyline.internal.picture.Picture;
import skyline.internal.render.gl.Emphasis;
import skyline.internal.render.gl.Frame;
import skyline.internal.render.shading.Quality;
import skyline.internal.render.shading.RenderOptions;
import skyline.internal.render.shading.RenderStyle;
import skyline.internal.scene.Annotations;
import skyline.internal.scene.Pose;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.CityStrip;
import skyline.internal.scene.city.Column;
import skyline.internal.scene.city.Growth;

/** The viewer's state as time passes, and how much must be redrawn for it. */
final class ViewerState {
  private static final double RISE_SECONDS = 1.8;
  private static final double NOTICE_SECONDS = 3;
  private static final double SETTLE_SECONDS = 0.15;

  /** How much of the city's length is seen around the best day, in days' widths. */
  private static final double CLOSE_UP_CELLS = 36;

  /** What has changed since the last frame, in rising order of haste. */
  enum Redraw {
    NONE,
    /** Only what lies over the picture. */
    PANELS,
    /** Nothing has for a moment, so there is time for the best picture. */
    SETTLED,
    /** The picture, once. */
    DETAIL,
    /** The picture, and it will again. */
    MOTION
  }

  final Orbit orbit;
  final ThemeSelection themeSelection;
  final Selection selection;
  final Hud hud = new Hud();

  /** In pixels from the top left. */
  final Vector2f pointer = new Vector2f();

  boolean pointing;

  private final Pose home;
  private Redraw change = Redraw.NONE;

  private double growth;
  private double untilSettled = Double.POSITIVE_INFINITY;
  private double untilNoticeEnds = Double.POSITIVE_INFINITY;

  ViewerState(ViewerOptions options) {

    themeSelection = new ThemeSelection(options);
    Scene scene = themeSelection.scene();
    Size size = options.size();
    home = Picture.of(scene, options.pose(), size.width(), size.height(), Overlay.NONE).pose();
    orbit = new Orbit(scene.city(), home, (double) size.width() / size.height());
    selection = new Selection(scene);
  }

  void changed(Redraw what) {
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
    orbit.jumpTo(home);
    themeSelection.resetLights();
    selection.clear();
    changed(Redraw.DETAIL);
  }

  void flyToBestDay() {
    City city = city();
    int peak = themeSelection.scene().peakIndex();
    if (peak < 0) {
      notice("Every day is idle");
      return;
    }
    Column best = city.columns().get(peak);
    selection.clear();
    selection.click(best);
    orbit.flyTo(
        orbit.showing(Pose.HOME, CLOSE_UP_CELLS * city.pitchMm(), 2.6 * best.heightMm()),
        pointOf(best.xMm(), best.yMm(), 0.85 * best.heightMm()));
  }

  void step(int direction) {
    if (!selection.step(direction)) {
      notice("There is only one strip");
      return;
    }
    CityStrip strip = selection.strip();
    changed(Redraw.DETAIL);
    if (strip != null) {
      Annotations about = themeSelection.scene().annotations();
      String total = about.phrases().total(strip.total(), about.unit());
      notice(nameOf(strip.name()) + ": " + total);
      double acrossMm = 1.35 * city().plinth().topLengthMm();
      Pose above = orbit.showing(Pose.HOME.turnedTo(-8, 42), acrossMm, 2 * city().heightMm());
      orbit.flyTo(above, pointOf(0, strip.yMm(), 0));
    } else if (city().strips().size() > 1) {
      notice("Every strip");
      orbit.flyTo(home, pointOf(0, 0, 0));
    } else {
      String part = selection.part();
      notice(part == null ? "Every part" : nameOf(part));
    }
  }

  private String nameOf(String part) {
    return Wording.oneLine(themeSelection.scene().nameOf(part), 40);
  }

  private Vector3f pointOf(double xMm, double yMm, double abovePlinthMm) {
    return new Vector3f().set(xMm, yMm, city().plinth().heightMm() + abovePlinthMm);
  }

  City city() {
    return themeSelection.scene().city();
  }

  /** The day under the pointer. */
  @Nullable Column pick(int width, int height) {
    float x = 2 * pointer.x / width - 1;
    return Selection.dayAt(city(), orbit.camera(), x, 1 - 2 * pointer.y / height);
  }

  /** The pose that gives this view as a still, which is framed for that angle alone. */
  Pose poseForStill(int width, int height) {
    Pose angle = orbit.pose().framedAt(1, 0, 0);
    Picture still = new Picture(themeSelection.scene(), angle, width, height, Overlay.NONE);
    return orbit.poseUnder(still.framing());
  }

  void moveLight(double aroundDegrees, double up) {
    themeSelection.moveLight(aroundDegrees, up);

    notice("Moving the light");
    changed(Redraw.MOTION);
  }

  /** How long nothing will happen unless the user does something; infinite at rest. */
  double idleSeconds() {
    return growth < 1 || orbit.isMoving() ? 0 : Math.min(untilSettled, untilNoticeEnds);
  }

  /** Lets time pass, and says what must be redrawn. */
  Redraw advance(double seconds, int width, int height) {
    orbit.resize((double) width / height);
    if (orbit.advance(seconds) || growth < 1) {
      changed(Redraw.MOTION);
    }
    growth = Math.min(1, growth + Math.min(seconds, 0.1) / RISE_SECONDS);
    untilNoticeEnds -= seconds;
    if (untilNoticeEnds <= 0) {
      untilNoticeEnds = Double.POSITIVE_INFINITY;
      hud.notice("");
      changed(themeSelection.restLight() ? Redraw.SETTLED : Redraw.PANELS);
    }
    if (selection.pointAt(pointing && growth == 1 ? pick(width, height) : null)) {
      changed(Redraw.DETAIL);
    }
    untilSettled = change.compareTo(Redraw.SETTLED) > 0 ? SETTLE_SECONDS : untilSettled - seconds;
    if (untilSettled <= 0) {
      untilSettled = Double.POSITIVE_INFINITY;
      changed(Redraw.SETTLED);
    }
    Redraw due = change;
    change = Redraw.NONE;
    return due;
  }

  Hud.Screen screen(int width, int height, double density) {
    return new Hud.Screen(themeSelection.scene(), orbit.camera(), width, height, density);
  }

  Frame frame(int width, int height, Quality quality) {
    return frame(Growth.at(city(), growth), width, height, quality, selection.emphasis(true));
  }

  /** The view with nothing passing in it. */
  Frame still(int width, int height) {
    return frame(city(), width, height, Quality.STILL, selection.emphasis(false));
  }

  private Frame frame(City city, int width, int height, Quality quality, Emphasis picked) {
    RenderStyle style = quality.equals(Quality.STILL) ? RenderStyle.STILL : RenderStyle.MOVING;
    RenderOptions options = new RenderOptions(quality, style);
    Appearance look = themeSelection.appearance();
    return new Frame(city, look, orbit.camera(), width, height, options, 0, picked, List.of());
  }
}
