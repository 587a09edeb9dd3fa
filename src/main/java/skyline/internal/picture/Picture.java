package skyline.internal.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import skyline.internal.calendar.Mark;
import skyline.internal.picture.graphic.Box;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.scene.Camera;
import skyline.internal.scene.Framing;
import skyline.internal.scene.Motion;
import skyline.internal.scene.Pose;
import skyline.internal.scene.PoseOptions;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.city.City;

/** A scene composed in a frame, still or moving, before any way of drawing it is chosen. */
public final class Picture {
  private final Composer composer;
  private final Composer.Composition composition;
  private final List<Box> textAreas;

  /**
   * What changes from frame to frame.
   *
   * @param city as far as it has grown
   * @param turnDegrees how far the camera has gone round since the start
   * @param text with what a time-lapse has counted so far
   * @param markers the graphics that are tied to the city: each flag's pole, then its words
   */
  public record Moment(
      City city, Camera camera, double turnDegrees, List<Graphic> text, List<Graphic> markers) {}

  /** A still from exactly that pose. */
  public Picture(Scene scene, Pose pose, int width, int height, Overlay overlay) {
    this(new Composer(scene, PoseOptions.exactly(pose), width, height, overlay, null));
  }

  private Picture(Composer composer) {
    this.composer = composer;
    composition = composer.compose();
    textAreas = findTextAreas();
  }

  /** A still, at whichever of the angles that the user left open suit its shape. */
  public static Picture of(Scene scene, PoseOptions pose, int width, int height, Overlay overlay) {
    return new Picture(new Composer(scene, pose, width, height, overlay, null));
  }

  /** Composed anew, so that the city keeps clear of the text all through the motion. */
  public Picture moving(Motion how) {
    return new Picture(composer.moving(how));
  }

  public Picture with(Appearance other) {
    return new Picture(composer.with(other));
  }

  public Scene scene() {
    return composer.scene();
  }

  public City city() {
    return scene().city();
  }

  public Appearance appearance() {
    return scene().appearance();
  }

  public int width() {
    return composer.width();
  }

  public int height() {
    return composer.height();
  }

  public Overlay overlay() {
    return composer.overlay();
  }

  /** Where the camera starts. */
  public Pose pose() {
    return composition.pose();
  }

  /** How the city is fitted beside the text. */
  public Framing framing() {
    return composition.framing();
  }

  /** The camera at the start. */
  public Camera camera() {
    return framing().camera(pose());
  }

  /** The picture at a time from 0 to 1, where 1 is 0 again. At 0 the city is whole. */
  public Moment at(double time) {
    Motion motion = composer.motion();
    Pose now = motion == null ? pose() : motion.pose(pose(), time);
    double growth = motion == null ? 1 : motion.growth(time);
    Camera camera = framing().camera(now).turnedFrom(camera());
    double turn = now.yawDegrees() - pose().yawDegrees();
    if (growth >= 1) {
      return new Moment(city(), camera, turn, graphics(), flags(city(), camera, column -> true));
    }
    TimeLapse lapse = new TimeLapse(scene());
    City city = lapse.city(growth);
    List<Graphic> text =
        composition.arrangement() < 0
            ? List.of()
            : composer
                .arrangements(composer.frame().at(lapse.running(growth)))
                .get(composition.arrangement())
                .graphics();
    return new Moment(
        city, camera, turn, text, flags(city, camera, column -> lapse.hasReached(column, growth)));
  }

  /** None that the user's zoom or pan, or an orbit, has taken out of the frame or among others. */
  private List<Graphic> flags(City grown, Camera camera, IntPredicate isBuilt) {
    if (composition.flags().isEmpty()) {
      return List.of();
    }
    FlagRoom room = new FlagRoom(city(), camera, composer.frame(), composition.text());
    List<Graphic> graphics = new ArrayList<>();
    for (Flag flag : composition.flags()) {
      Flag placed = room.place(flag);
      if (placed != null && isBuilt.test(placed.column())) {
        graphics.addAll(room.graphics(placed, grown));
      }
    }
    return graphics;
  }

  /** The marks that the user typed, and that have no flag. */
  public List<Mark> crowdedOut() {
    List<Mark> marks = new ArrayList<>(scene().annotations().marks());
    marks.removeIf(Mark::isTag);
    composition.flags().forEach(flag -> marks.remove(flag.mark()));
    return marks;
  }

  /** The text of the whole period. */
  public List<Graphic> graphics() {
    return composition.text().graphics();
  }

  /** Where text lies, or passes as the camera moves. The backdrop should be plain there. */
  public List<Box> textAreas() {
    return textAreas;
  }

  private List<Box> findTextAreas() {
    List<Box> areas = new ArrayList<>(graphics().stream().map(Graphic::box).toList());
    composer.along(pose()).stream()
        .map(seen -> flags(city(), framing().camera(seen), column -> true))
        .flatMap(List::stream)
        .filter(graphic -> graphic.fills().stream().anyMatch(fill -> fill.text() != null))
        .map(Graphic::box)
        .reduce(Box::union)
        .ifPresent(areas::add);
    return List.copyOf(areas);
  }
}
