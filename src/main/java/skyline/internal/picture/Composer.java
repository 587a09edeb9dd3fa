package skyline.internal.picture;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.picture.graphic.Box;
import skyline.internal.picture.graphic.Graphic;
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
import skyline.internal.scene.appearance.Appearance;

/**
 * Tries the arrangements and angles that suit a frame, each list best first, and moves down a list
 * only for a city that is plainly larger.
 */
record Composer(
    Scene scene,
    PoseOptions options,
    int width,
    int height,
    Overlay overlay,
    @Nullable Motion motion) {
  private static final double FOR_ANOTHER_ARRANGEMENT = 1.12;
  private static final double FOR_ANOTHER_POSE = 1.05;
  private static final double FOR_THE_FLAGS_OTHER_SIDE = 1.02;

  /** Between text and the city, in captions' capitals. */
  private static final double GAP = 0.7;

  /**
   * Where a picture's camera, text and flag go.
   *
   * @param bounds what the flag must stay in
   */
  record Composition(
      Pose pose, Framing framing, List<Graphic> graphics, @Nullable Flag flag, Box bounds) {}

  /** The city all through its motion from one pose, in a framing that knows of no text. */
  private record Sweep(Pose pose, Framing framing, List<CityFit.View> views, Hull swept) {}

  Composer moving(Motion how) {
    return new Composer(scene, options, width, height, overlay, how);
  }

  Composer with(Appearance other) {
    return new Composer(scene.with(other), options, width, height, overlay, motion);
  }

  Composition compose() {
    List<Pose> poses = PoseChoice.candidates(scene.city(), aspect(), motion, options);
    Pose first = poses.get(0);
    if (overlay == Overlay.BARE
        || (overlay == Overlay.NONE && scene.legend().entries().isEmpty())) {
      Framing framing = Framing.of(scene.city().envelope(), along(first), aspect());
      return new Composition(first, framing, List.of(), null, new Box(0, 0, width, height));
    }
    TextStyle style = TextStyle.of(scene, width, height);
    Flag flag =
        overlay == Overlay.CARD && first.pitchDegrees() >= 0 ? Flag.of(scene, style, wide()) : null;
    List<Sweep> sweeps = poses.stream().map(pose -> sweep(pose, flag)).toList();
    List<Composition> arranged = new ArrayList<>();
    for (Arrangement text : arrangements(style)) {
      List<Composition> posed =
          sweeps.stream().map(sweep -> fitEitherWay(sweep, text, flag, style)).toList();
      arranged.add(best(posed, FOR_ANOTHER_POSE));
    }
    return best(arranged, FOR_ANOTHER_ARRANGEMENT);
  }

  /** The first, unless a later one shows the city more than that many times as large. */
  private static Composition best(List<Composition> choices, double times) {
    Composition best = choices.get(0);
    for (Composition choice : choices) {
      if (choice.framing().heightsPerMm() > times * best.framing().heightsPerMm()) {
        best = choice;
      }
    }
    return best;
  }

  private List<Arrangement> arrangements(TextStyle style) {
    if (overlay != Overlay.CARD) {
      return List.of(PlainLayout.of(scene, style, width, height, overlay == Overlay.STATS));
    }
    if (scene.annotations().compared() && !scene.legend().entries().isEmpty()) {
      return List.of(ComparisonLayout.of(scene, style, width, height));
    }
    boolean climbs = PoseChoice.isSlender(scene.city()) && motion != Motion.ORBIT;
    return CardLayouts.of(scene, style, width, height, climbs);
  }

  private double aspect() {
    return (double) width / height;
  }

  private boolean wide() {
    return FrameShape.of(width, height).isAtLeast(FrameShape.LANDSCAPE);
  }

  List<Pose> along(Pose start) {
    return motion == null ? List.of(start) : motion.poses(start);
  }

  /** Before the user's zoom and pan, which then act on the composed picture. */
  private Sweep sweep(Pose start, @Nullable Flag flag) {
    List<Pose> poses = along(start);
    Framing framing = Framing.of(scene.city().envelope(), poses, aspect());
    float[] corners = scene.city().envelope().corners();
    List<CityFit.View> views = new ArrayList<>();
    for (Pose pose : poses) {
      Camera camera = framing.camera(pose.framedAt(1, 0, 0));
      Coordinate foot = flag == null ? null : flag.foot(scene.city(), camera, width, height);
      views.add(new CityFit.View(Hull.of(corners, camera, width, height), foot));
    }
    Hull swept = Hull.around(views.stream().map(CityFit.View::hull).toList());
    return new Sweep(start, framing, views, swept);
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
    return best(
        List.of(usual, fit(sweep, text, inward.flipped(), style)), FOR_THE_FLAGS_OTHER_SIDE);
  }

  private Composition fit(Sweep sweep, Arrangement text, @Nullable Flag flag, TextStyle style) {
    double gap = GAP * style.cap();
    // Each city of a set has its flag elsewhere, so the set keeps room for one anywhere.
    boolean anywhere = overlay == Overlay.CARD && scene.city().isInSet();
    Arrangement room = anywhere ? text.lowered(Flag.headroom(style, wide())) : text;
    CityPlacement place =
        new CityFit(sweep.views(), sweep.swept(), room, anywhere ? null : flag, gap).largest();
    Framing framing =
        sweep.framing().placed(place.scale(), place.right() / height, place.up() / height);
    return new Composition(sweep.pose(), framing, text.graphics(), flag, text.bounds());
  }
}
