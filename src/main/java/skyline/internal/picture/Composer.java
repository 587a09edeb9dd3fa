package skyline.internal.picture;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.picture.graphic.Box;
import skyline.internal.picture.text.Arrangement;
import skyline.internal.picture.text.CardLayouts;
import skyline.internal.picture.text.ComparisonLayout;
import skyline.internal.picture.text.FrameShape;
import skyline.internal.picture.text.PlainLayout;
import skyline.internal.picture.text.TextStyle;
import skyline.internal.scene.Camera;
import skyline.internal.scene.Framing;
import skyline.internal.scene.Motion;
import skyline.internal.scene.Pose;
import skyline.internal.scene.PoseOptions;
import skyline.internal.scene.Scene;
import skyline.internal.scene.city.CityCorners;

/**
 * Tries the arrangements and angles that suit a frame, each list best first, and moves down a list
 * only for a city that is plainly larger.
 */
final class Composer {
  private static final double FOR_ANOTHER_ARRANGEMENT = 1.12;
  private static final double FOR_ANOTHER_POSE = 1.05;
  private static final double FOR_THE_FLAGS_OTHER_SIDE = 1.02;

  /** Between text and the city, in captions' capitals. */
  private static final double GAP = 0.7;

  private final Scene scene;
  private final int width;
  private final int height;
  private final double aspect;
  private final Overlay overlay;
  private final @Nullable Motion motion;

  /** The city all through its motion from one pose, in a framing that knows of no text. */
  private record Sweep(Pose pose, Framing framing, List<CityFit.View> views) {}

  Composer(Scene scene, int width, int height, Overlay overlay, @Nullable Motion motion) {
    this.scene = scene;
    this.width = width;
    this.height = height;
    aspect = (double) width / height;
    this.overlay = overlay;
    this.motion = motion;
  }

  Composition compose(PoseOptions options) {
    List<Pose> poses = new ArrayList<>();
    for (Pose suited : PoseChoice.candidates(scene.city(), aspect, motion)) {
      if (!poses.contains(options.over(suited))) {
        poses.add(options.over(suited));
      }
    }
    Pose first = poses.get(0);
    if (overlay == Overlay.BARE
        || (overlay == Overlay.NONE && scene.legend().entries().isEmpty())) {
      Framing framing = new Framing(scene.city().envelope(), along(first), aspect);
      return new Composition(first, framing, List.of(), null, new Box(0, 0, width, height));
    }
    TextStyle style = TextStyle.of(scene, width, height);
    Flag flag =
        overlay == Overlay.CARD && first.pitchDegrees() >= 0 ? Flag.of(scene, style, wide()) : null;
    List<Sweep> sweeps = new ArrayList<>();
    for (Pose pose : poses) {
      sweeps.add(sweep(pose, flag));
    }
    List<Composition> arranged = new ArrayList<>();
    for (Arrangement text : arrangements(style)) {
      List<Composition> posed = new ArrayList<>();
      for (Sweep sweep : sweeps) {
        posed.add(fitEitherWay(sweep, text, flag, style));
      }
      arranged.add(best(posed, FOR_ANOTHER_POSE));
    }
    return best(arranged, FOR_ANOTHER_ARRANGEMENT);
  }

  private static Composition best(List<Composition> choices, double times) {
    Composition best = choices.get(0);
    for (Composition choice : choices) {
      best = best.or(choice, times);
    }
    return best;
  }

  private List<Arrangement> arrangements(TextStyle style) {
    if (overlay != Overlay.CARD) {
      return List.of(PlainLayout.of(scene, style, width, height, overlay == Overlay.STATS));
    }
    return scene.annotations().compared() && !scene.legend().entries().isEmpty()
        ? List.of(ComparisonLayout.of(scene, style, width, height))
        : CardLayouts.of(
            scene,
            style,
            width,
            height,
            PoseChoice.isSlender(scene.city()) && motion != Motion.ORBIT);
  }

  private boolean wide() {
    return FrameShape.of(width, height).isAtLeast(FrameShape.LANDSCAPE);
  }

  private List<Pose> along(Pose start) {
    return motion == null ? List.of(start) : motion.poses(start);
  }

  /** Before the user's zoom and pan, which then act on the composed picture. */
  private Sweep sweep(Pose start, @Nullable Flag flag) {
    List<Pose> poses = along(start);
    Framing framing = new Framing(scene.city().envelope(), poses, aspect);
    float[] corners = CityCorners.corners(scene.city().envelope());
    List<CityFit.View> views = new ArrayList<>();
    for (Pose pose : poses) {
      Camera camera = framing.camera(pose.framedAt(1, 0, 0));
      views.add(
          new CityFit.View(
              Hull.of(corners, camera, width, height),
              flag == null ? null : flag.foot(scene.city(), camera, width, height)));
    }
    return new Sweep(start, framing, views);
  }

  /** The flag flies towards the city's middle, unless the other way wins room. */
  private Composition fitEitherWay(
      Sweep sweep, Arrangement text, @Nullable Flag flag, TextStyle style) {
    Coordinate foot = sweep.views().get(0).foot();
    if (flag == null || foot == null) {
      return fit(sweep, text, null, style);
    }
    Flag inward = foot.x > width / 2.0 ? flag : flag.flipped();
    Composition usual = fit(sweep, text, inward, style);
    return usual.or(fit(sweep, text, inward.flipped(), style), FOR_THE_FLAGS_OTHER_SIDE);
  }

  private Composition fit(Sweep sweep, Arrangement text, @Nullable Flag flag, TextStyle style) {
    double gap = GAP * style.cap();
    // Each city of a set has its flag elsewhere, so the set keeps room for one anywhere.
    CityFit fit =
        overlay == Overlay.CARD && scene.city().isInSet()
            ? new CityFit(sweep.views(), text.lowered(Flag.headroom(style, wide())), null, gap)
            : new CityFit(sweep.views(), text, flag, gap);
    CityPlacement place = fit.largest();
    Framing framing =
        sweep.framing().placed(place.scale(), place.right() / height, place.up() / height);
    return new Composition(sweep.pose(), framing, text.graphics(), flag, text.bounds());
  }
}
