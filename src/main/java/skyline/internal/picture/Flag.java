package skyline.internal.picture;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Wording;
import skyline.internal.geometry.Outline;
import skyline.internal.picture.graphic.Block;
import skyline.internal.picture.graphic.Box;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.picture.graphic.Label;
import skyline.internal.picture.graphic.Shapes;
import skyline.internal.picture.text.TextStyle;
import skyline.internal.scene.Camera;
import skyline.internal.scene.Scene;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;

/**
 * The best day's count and date, on a pole that stands on its roof and is just long enough to hold
 * the words clear of the city.
 *
 * @param column its index in the city
 * @param words at no place yet
 * @param leftward whether the words lie to the left of the pole
 */
record Flag(TextStyle style, int column, Graphic words, boolean leftward) {

  /** In captions' capitals, like all sizes here. */
  private static final double CLEARANCE = 0.25;

  private static final double BESIDE_POLE = 0.4;
  private static final double LINE = 1.5;
  private static final double SIZE = 0.92;
  private static final double LONGEST_NAME = 8;
  private static final double MARGIN = 0.8;
  private static final double POLE = 0.085;
  private static final double FOOT = 0.2;

  private static final double AFTER_CAPTION = 0.5;
  private static final double POLE_UNDER_TOP = 0.1;

  /** On the column with the largest count, or null in an empty city. */
  static @Nullable Flag of(Scene scene, TextStyle style, boolean oneLine) {
    List<Column> columns = scene.city().columns();
    int index = 0;
    for (int i = 1; i < columns.size(); i++) {
      if (columns.get(i).count().exceeds(columns.get(index).count())) {
        index = i;
      }
    }
    Column best = columns.get(index);
    if (best.count().isZero()) {
      return null;
    }
    Block block = new Block(0);
    String part = scene.city().strips().get(best.strip()).name();
    String whose =
        scene.annotations().compared()
            ? style.caption(part, SIZE).cut(LONGEST_NAME * style.cap()).words() + ": "
            : "";
    Label caption = style.caption(whose + "best day", SIZE);
    String count = scene.annotations().unit().briefly(best.count());
    Label value =
        style.value(count + " on " + date(best.date(), scene.annotations().range()), SIZE);
    block.write(value, 0, 0);
    if (oneLine) {
      block.write(caption, -caption.width() - AFTER_CAPTION * style.cap(), 0);
    } else {
      block.write(caption, 0, LINE * style.cap());
    }
    return new Flag(style, index, block.at(0, 0), true);
  }

  /** With its year only where the period holds that date twice. */
  private static String date(LocalDate day, DateRange period) {
    return period.contains(day.plusYears(1)) || period.contains(day.minusYears(1))
        ? Wording.date(day)
        : day.getDayOfMonth() + " " + Wording.month(day.getMonth());
  }

  Flag flipped() {
    return new Flag(style, column, words, !leftward);
  }

  /** The room that any flag needs over a level city. */
  static double headroom(TextStyle style, boolean oneLine) {
    return (CLEARANCE + LINE + (oneLine ? 0 : LINE)) * style.cap();
  }

  Coordinate foot(City city, Camera camera, int width, int height) {
    Column best = city.columns().get(column);
    double roof = city.plinth().heightMm() + best.heightMm();
    return Hull.pixel(camera, best.xMm(), best.yMm(), roof, width, height);
  }

  /** Where the words lie once the city is placed, slid sideways if they would leave the bounds. */
  Box box(Coordinate foot, Hull hull, CityPlacement placement, Box bounds) {
    double pole = placement.x(foot.x);
    double gap = BESIDE_POLE * style.cap();
    double wanted = leftward ? pole - gap - words.width() : pole + gap;
    Box inner = bounds.padded(-MARGIN * style.cap());
    double left = Math.max(inner.left(), Math.min(inner.right() - words.width(), wanted));
    double right = left + words.width();
    double clear = placement.top(hull, Math.min(pole, left) - gap, Math.max(pole, right) + gap);
    double bottom = Math.max(clear, placement.y(foot.y)) + CLEARANCE * style.cap();
    return new Box(left, bottom, right, bottom + words.height());
  }

  /** The pole and the words. A pole ends under words that have slid over it. */
  List<Graphic> graphics(Coordinate foot, Box box) {
    double cap = style.cap();
    double half = Math.max(0.5, POLE * cap / 2);
    boolean under = foot.x > box.left() - half && foot.x < box.right() + half;
    double x = foot.x - Math.floor(foot.x);
    double length = (under ? box.bottom() : box.top() - POLE_UNDER_TOP * cap) - foot.y;
    Block pole = new Block(0);
    pole.fill(Outline.rectangle(x - half, 0, x + half, length), style.strong());
    pole.fill(Shapes.disc(x, 0, FOOT * cap), style.strong());
    return List.of(
        pole.at(Math.floor(foot.x), foot.y),
        words.at((int) Math.round(box.left()), (int) Math.round(box.bottom())));
  }
}
