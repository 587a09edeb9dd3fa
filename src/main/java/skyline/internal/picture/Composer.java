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
import skyline.internal.picture.text.TextFrame;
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

  /** The city makes room for this many tiers of marks, if the user's own need them. */
  private static final int MOST_TIERS = 4;

  /**
   * Where a picture's camera, text and flags go.
   *
   * @param arrangement the text's index among those that suit the frame
   * @param flags the tallest column's first, if it has one
   */
  record Composition(
      Pose pose, Framing framing, Arrangement text, int arrangement, List<Flag> flags) {}

  /** The city all through its motion from one pose, in a framing that knows of no text. */
  private record Sweep(Pose pose, Framing framing, List<CityFit.View> views, Hull swept) {}

  /** Some text to try, and the pixels to keep free for marks all along the city's top. */
  private record Trial(TextFrame frame, Arrangement text, int arrangement, double forMarks) {}

  Composer moving(Motion how) {
    return new Composer(scene, options, width, height, overlay, how);
  }

  Composer with(Appearance other) {
    return new Composer(scene.with(other), options, width, height, overlay, motion);
  }

  TextFrame frame() {
    return TextFrame.of(scene, width, height, motion == Motion.GROW, overlay == Overlay.POSTER);
  }

  Composition compose() {
    // Several strips have their names at the left, where towers would hide them from the right.
    boolean isMirrored =
        overlay.isCard()
            && scene.annotations().phrases().words().isRightToLeft()
            && scene.city().strips().size() == 1;
    List<Pose> poses = PoseChoice.candidates(scene.city(), aspect(), motion, options, isMirrored);
    Pose first = poses.get(0);
    if (!hasText()) {
      Framing framing = Framing.of(scene.city().envelope(), along(first), aspect());
      Arrangement none =
          new Arrangement(List.of(), new Box(0, 0, width, height), List.of(), List.of());
      return new Composition(first, framing, none, -1, List.of());
    }
    TextFrame frame = frame();
    FlagWords words = new FlagWords(scene, frame.style());
    boolean fromAbove = first.pitchDegrees() >= 0;
    Flag peak = overlay.isCard() && fromAbove ? words.peak(wide()) : null;
    List<Flag> marks = fromAbove ? words.marks() : List.of();
    List<Sweep> sweeps = poses.stream().map(pose -> sweep(pose, peak)).toList();
    if (marks.isEmpty()) {
      return arrange(frame, sweeps, peak, 0);
    }
    Composition marked = withMarks(arrange(frame, sweeps, peak, 1), marks, frame);
    for (int tiers = 2; tiers <= MOST_TIERS && typed(marked.flags()) < typed(marks); tiers++) {
      Flag raised = peak == null ? null : peak.raised(tiers - 1);
      Composition roomier = withMarks(arrange(frame, sweeps, raised, tiers), marks, frame);
      marked = typed(roomier.flags()) > typed(marked.flags()) ? roomier : marked;
    }
    return marked;
  }

  private boolean hasText() {
    boolean isPlain =
        scene.legend().entries().isEmpty()
            && scene.annotations().marks().isEmpty()
            && motion != Motion.GROW;
    return overlay != Overlay.BARE && !(overlay == Overlay.NONE && isPlain);
  }

  private static long typed(List<Flag> flags) {
    return flags.stream().filter(flag -> flag.mark() != null && !flag.mark().isTag()).count();
  }

  private Composition arrange(TextFrame frame, List<Sweep> sweeps, @Nullable Flag peak, int tiers) {
    List<Composition> arranged = new ArrayList<>();
    for (Arrangement text : arrangements(frame)) {
      Trial trial = new Trial(frame, text, arranged.size(), Flag.tiersHeight(frame.style(), tiers));
      List<Composition> posed = sweeps.stream().map(one -> fitEitherWay(one, trial, peak)).toList();
      arranged.add(best(posed, FOR_ANOTHER_POSE));
    }
    return best(arranged, FOR_ANOTHER_ARRANGEMENT);
  }

  /** Those that keep their room all through a sway. In an orbit, all meet when it is end-on. */
  private Composition withMarks(Composition plain, List<Flag> marks, TextFrame frame) {
    List<FlagRoom> views = new ArrayList<>();
    for (Pose pose : motion == Motion.SWAY ? along(plain.pose()) : List.of(plain.pose())) {
      FlagRoom view = new FlagRoom(scene.city(), plain.framing().camera(pose), frame, plain.text());
      plain.flags().forEach(view::place);
      views.add(view);
    }
    List<Flag> flags = new ArrayList<>(plain.flags());
    flags.addAll(FlagRoom.choose(marks, views));
    return new Composition(plain.pose(), plain.framing(), plain.text(), plain.arrangement(), flags);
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

  List<Arrangement> arrangements(TextFrame frame) {
    if (!overlay.isCard()) {
      return List.of(PlainLayout.of(frame, overlay == Overlay.STATS));
    }
    if (scene.annotations().compared() && !scene.legend().entries().isEmpty()) {
      return List.of(ComparisonLayout.of(frame));
    }
    return CardLayouts.of(frame, PoseChoice.isSlender(scene.city()) && motion != Motion.ORBIT);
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
  private Composition fitEitherWay(Sweep sweep, Trial trial, @Nullable Flag flag) {
    Coordinate foot = sweep.views().get(0).foot();
    if (flag == null || foot == null) {
      return fit(sweep, trial, null);
    }
    Flag inward = foot.x > width / 2.0 ? flag : flag.flipped();
    Composition usual = fit(sweep, trial, inward);
    return best(List.of(usual, fit(sweep, trial, inward.flipped())), FOR_THE_FLAGS_OTHER_SIDE);
  }

  private Composition fit(Sweep sweep, Trial trial, @Nullable Flag flag) {
    TextStyle style = trial.frame().style();
    // Each city of a set has its flag elsewhere, so the set keeps room for one anywhere.
    boolean anywhere = overlay.isCard() && scene.city().isInSet();
    double headroom = trial.forMarks() + (anywhere ? Flag.headroom(style, wide()) : 0);
    CityPlacement place =
        new CityFit(
                sweep.views(),
                sweep.swept(),
                trial.text(),
                anywhere ? null : flag,
                headroom,
                GAP * style.cap())
            .largest();
    Framing framing =
        sweep.framing().placed(place.scale(), place.right() / height, place.up() / height);
    List<Flag> flags = flag == null ? List.of() : List.of(flag);
    return new Composition(sweep.pose(), framing, trial.text(), trial.arrangement(), flags);
  }
}
