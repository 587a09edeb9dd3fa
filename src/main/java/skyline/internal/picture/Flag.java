package skyline.internal.picture;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.calendar.Mark;
import skyline.internal.geometry.Outline;
import skyline.internal.picture.graphic.Block;
import skyline.internal.picture.graphic.Box;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.picture.graphic.Shapes;
import skyline.internal.picture.text.TextStyle;
import skyline.internal.scene.Camera;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;

/**
 * Words on a pole that stands on a roof, and is just long enough to hold them clear of the city.
 *
 * @param column its index in the city
 * @param words at no place yet
 * @param leftward whether the words lie to the left of the pole
 * @param tier how many lines higher they are, to clear other flags
 * @param mark what it flags; null for the tallest column's
 */
record Flag(
    TextStyle style, int column, Graphic words, boolean leftward, int tier, @Nullable Mark mark) {
  /** In captions' capitals, like all sizes here. */
  static final double LINE = 1.5;

  private static final double CLEARANCE = 0.25;
  private static final double TIER = 1.75;
  private static final double BESIDE_POLE = 0.4;
  private static final double MARGIN = 0.8;
  private static final double POLE = 0.085;
  private static final double FOOT = 0.2;
  private static final double POLE_UNDER_TOP = 0.1;
  private static final double MARK_POLE_OPACITY = 0.6;

  Flag flipped() {
    return new Flag(style, column, words, !leftward, tier, mark);
  }

  Flag raised(int tiers) {
    return new Flag(style, column, words, leftward, tier + tiers, mark);
  }

  /** The room that the tallest column's flag needs over a level city. */
  static double headroom(TextStyle style, boolean oneLine) {
    return (CLEARANCE + LINE + (oneLine ? 0 : LINE + style.leading())) * style.cap();
  }

  /** The room that so many tiers of marks need. */
  static double tiersHeight(TextStyle style, int tiers) {
    return tiers * TIER * style.cap();
  }

  Coordinate foot(City city, Camera camera, int width, int height) {
    Column under = city.columns().get(column);
    double roof = city.plinth().heightMm() + under.heightMm();
    return Hull.pixel(camera, under.xMm(), under.yMm(), roof, width, height);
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
    double bottom =
        Math.max(clear, placement.y(foot.y)) + CLEARANCE * style.cap() + tiersHeight(style, tier);
    return new Box(left, bottom, right, bottom + words.height());
  }

  /** A pole ends under words that have slid over it. */
  Box pole(Coordinate foot, Box box) {
    double half = Math.max(0.5, POLE * style.cap() / 2);
    boolean under = foot.x > box.left() - half && foot.x < box.right() + half;
    double top = under ? box.bottom() : box.top() - POLE_UNDER_TOP * style.cap();
    return new Box(foot.x - half, foot.y, foot.x + half, top);
  }

  /** The pole, then the words. */
  List<Graphic> graphics(Coordinate foot, Box box) {
    Box staff = pole(foot, box);
    double x = foot.x - Math.floor(foot.x);
    double half = staff.width() / 2;
    Block pole = new Block(0);
    double opacity = mark == null ? 1 : MARK_POLE_OPACITY;
    pole.fill(Outline.rectangle(x - half, 0, x + half, staff.height()), style.strong(), opacity);
    pole.fill(Shapes.disc(x, 0, FOOT * style.cap()), style.strong());
    return List.of(
        pole.at(Math.floor(foot.x), foot.y),
        words.at((int) Math.round(box.left()), (int) Math.round(box.bottom())));
  }
}
