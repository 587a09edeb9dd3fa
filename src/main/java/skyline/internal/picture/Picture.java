package skyline.internal.picture;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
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
import skyline.internal.scene.city.Growth;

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
   * @param markers the graphics that are tied to the city, such as the best day's flag
   */
  public record Moment(City city, Camera camera, double turnDegrees, List<Graphic> markers) {}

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
    City city = motion == null ? city() : Growth.at(city(), motion.growth(time));
    Camera camera = framing().camera(now).turnedFrom(camera());
    return new Moment(city, camera, now.yawDegrees() - pose().yawDegrees(), markers(city, camera));
  }

  /** None where the user's zoom or pan has taken the flag out of the frame, or among the text. */
  private List<Graphic> markers(City city, Camera camera) {
    Flag flag = composition.flag();
    if (flag == null) {
      return List.of();
    }
    Coordinate foot = flag.foot(city, camera, width(), height());
    if (!new Box(0, 0, width(), height()).contains(foot.x, foot.y)) {
      return List.of();
    }
    Hull hull = Hull.of(city.corners(), camera, width(), height());
    for (Flag side : List.of(flag, flag.flipped())) {
      Box words = side.box(foot, hull, CityPlacement.UNMOVED, composition.bounds());
      if (words.top() <= height()
          && graphics().stream().map(Graphic::box).noneMatch(words::overlaps)) {
        return side.graphics(foot, words);
      }
    }
    return List.of();
  }

  /** What is painted over every frame alike, before the moment's markers. */
  public List<Graphic> graphics() {
    return composition.graphics();
  }

  /** Where text lies, or passes as the camera moves. The backdrop should be plain there. */
  public List<Box> textAreas() {
    return textAreas;
  }

  private List<Box> findTextAreas() {
    List<Box> areas = new ArrayList<>(graphics().stream().map(Graphic::box).toList());
    composer.along(pose()).stream()
        .map(seen -> markers(city(), framing().camera(seen)))
        .filter(markers -> !markers.isEmpty())
        .map(markers -> markers.get(markers.size() - 1).box())
        .reduce(Box::union)
        .ifPresent(areas::add);
    return List.copyOf(areas);
  }
}
