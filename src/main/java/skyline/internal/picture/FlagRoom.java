package skyline.internal.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.picture.graphic.Box;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.picture.text.Arrangement;
import skyline.internal.picture.text.TextFrame;
import skyline.internal.scene.Camera;
import skyline.internal.scene.city.City;

/** The room for flags in one view of a city, in which no words touch other words or a pole. */
final class FlagRoom {
  /** In captions' capitals. */
  private static final double APART = 0.18;

  private static final int MOST_TAGS = 6;

  /** Tags that would need more stand in a crowd, and give way. */
  private static final int TIERS_FOR_TAGS = 2;

  private static final int TIERS_FOR_TYPED = 6;

  private final City city;
  private final Camera camera;
  private final Hull hull;
  private final Box frame;
  private final Box bounds;
  private final List<Box> words = new ArrayList<>();
  private final List<Box> poles = new ArrayList<>();

  /** Tags keep their distance from one another, or they would read as a thicket. */
  private final List<Box> tagPoles = new ArrayList<>();

  /** The city is whole, so that flags keep their places while it grows. */
  FlagRoom(City city, Camera camera, TextFrame size, Arrangement text) {
    this.city = city;
    this.camera = camera;
    hull = Hull.of(city.corners(), camera, size.width(), size.height());
    frame = new Box(0, 0, size.width(), size.height());
    bounds = text.bounds();
    text.graphics().forEach(graphic -> words.addAll(graphic.inkBoxes()));
  }

  /** Those of the marks that have room in all of the views, each on its best side and tier. */
  static List<Flag> choose(List<Flag> marks, List<FlagRoom> views) {
    List<Flag> chosen = new ArrayList<>();
    int tags = 0;
    for (Flag mark : marks) {
      boolean isTyped = !isTag(mark);
      Optional<Flag> fitting =
          IntStream.range(0, isTyped ? TIERS_FOR_TYPED : tags == MOST_TAGS ? 0 : TIERS_FOR_TAGS)
              .mapToObj(mark::raised)
              .flatMap(raised -> Stream.of(raised, raised.flipped()))
              .filter(flag -> views.stream().allMatch(view -> view.fits(flag)))
              .findFirst();
      if (fitting.isPresent()) {
        views.forEach(view -> view.take(fitting.get()));
        chosen.add(fitting.get());
        tags += isTyped ? 0 : 1;
      }
    }
    return chosen;
  }

  /** Takes its place, on either side of its pole. Null where it is out of the frame or of room. */
  @Nullable Flag place(Flag flag) {
    Flag fitting = fits(flag) ? flag : fits(flag.flipped()) ? flag.flipped() : null;
    if (fitting != null) {
      take(fitting);
    }
    return fitting;
  }

  /** A flag that has its place, on its roof in the city as far as that has grown. */
  List<Graphic> graphics(Flag flag, City grown) {
    return flag.graphics(foot(flag, grown), box(flag));
  }

  private boolean fits(Flag flag) {
    Coordinate foot = foot(flag, city);
    Box box = box(flag);
    Box around = box.padded(APART * flag.style().cap());

    return frame.contains(foot.x, foot.y)
        && box.top() <= (flag.mark() == null ? frame.top() : (frame.top() + bounds.top()) / 2)
        && words.stream().noneMatch((flag.mark() == null ? box : around)::overlaps)
        && words.stream().noneMatch(flag.pole(foot, box)::overlaps)
        && poles.stream().noneMatch(around::overlaps)
        && (!isTag(flag)
            || tagPoles.stream()
                .noneMatch(flag.pole(foot, box).padded(flag.style().cap())::overlaps));
  }

  private static boolean isTag(Flag flag) {
    return flag.mark() != null && flag.mark().isTag();
  }

  private void take(Flag flag) {
    Box box = box(flag);
    words.add(box);
    Box pole = flag.pole(foot(flag, city), box);
    poles.add(pole);
    if (isTag(flag)) {
      tagPoles.add(pole);
    }
  }

  private Box box(Flag flag) {
    return flag.box(foot(flag, city), hull, CityPlacement.UNMOVED, bounds);
  }

  private Coordinate foot(Flag flag, City under) {
    return flag.foot(under, camera, (int) frame.width(), (int) frame.height());
  }
}
