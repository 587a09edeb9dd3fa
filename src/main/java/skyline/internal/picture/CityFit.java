package skyline.internal.picture;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.picture.graphic.Box;
import skyline.internal.picture.text.Arrangement;

/**
 * Finds the largest that a city can be among text. It goes by the city's outline and not its box,
 * so a diagonal city reaches into the corners that the text leaves.
 *
 * @param swept the outline around all the views
 * @param headroom the pixels to keep free all along its top
 * @param gap the pixels to keep between the text and the city or its flag, in all the views
 */
record CityFit(
    List<View> views,
    Hull swept,
    Arrangement text,
    @Nullable Flag flag,
    double headroom,
    double gap) {
  private static final int HALVINGS = 12;

  /** The places tried to each side of the middle. */
  private static final int SIDESTEPS = 4;

  /** The share of its bounds by which the city may leave their middle. */
  private static final double OFF_CENTRE = 0.09;

  /** What a city gives up of its largest size, for air and to lie nearer the middle. */
  private static final double EASED = 0.985;

  /** Words on one line would read as one, so they keep this many gaps apart sideways. */
  private static final double SIDEWAYS_GAPS = 3;

  /** The city in one pose: its outline, and the flag's foot if it has a flag. */
  record View(Hull hull, @Nullable Coordinate foot) {}

  CityPlacement largest() {
    Box bounds = text.bounds();
    Box city = swept.bounds();
    double tooLarge = Math.min(bounds.width() / city.width(), bounds.height() / city.height());
    double fits = tooLarge / (1 << HALVINGS);
    for (int i = 0; i < HALVINGS; i++) {
      double scale = (fits + tooLarge) / 2;
      if (place(scale) != null) {
        fits = scale;
      } else {
        tooLarge = scale;
      }
    }
    CityPlacement eased = place(EASED * fits);
    CityPlacement found = eased != null ? eased : place(fits);
    // A frame of a few pixels has no room between its lines of text.
    return found != null ? found : CityPlacement.UNMOVED;
  }

  /** As near the middle as it fits, and halfway between what is above and what is below. */
  private @Nullable CityPlacement place(double scale) {
    Box bounds = text.bounds();
    Box city = swept.bounds();
    double slack = (bounds.width() - scale * city.width()) / 2;
    double reach = Math.min(slack, OFF_CENTRE * bounds.width());
    for (int step = 0; step <= 2 * SIDESTEPS; step++) {
      int sidesteps = step % 2 == 0 ? -step / 2 : (step + 1) / 2;
      double left = bounds.left() + slack + reach * sidesteps / SIDESTEPS;
      CityPlacement level = new CityPlacement(scale, left - scale * city.left(), 0);
      double least = leastRise(level);
      double most = mostRise(level);
      if (least <= most) {
        return new CityPlacement(scale, level.right(), (least + most) / 2);
      }
    }
    return null;
  }

  private double leastRise(CityPlacement level) {
    double rise = text.bounds().bottom() - level.y(swept.bounds().bottom());
    for (Box ink : text.below()) {
      Box box = ink.padded(gap);
      rise = Math.max(rise, box.top() - level.bottom(swept, box.left(), box.right()));
    }
    return rise;
  }

  private double mostRise(CityPlacement level) {
    double rise = text.bounds().top() - level.y(swept.bounds().top());
    for (Box ink : text.above()) {
      Box box = ink.padded(gap);
      rise = Math.min(rise, box.bottom() - level.top(swept, box.left(), box.right()));
    }
    rise -= headroom;
    for (View view : views) {
      if (flag != null && view.foot() != null) {
        rise = Math.min(rise, roomOver(flag.box(view.foot(), view.hull(), level, text.bounds())));
      }
    }
    return rise;
  }

  private double roomOver(Box words) {
    double ceiling = text.bounds().top();
    double apart = SIDEWAYS_GAPS * gap;
    for (Box box : text.above()) {
      if (words.left() < box.right() + apart && words.right() > box.left() - apart) {
        ceiling = Math.min(ceiling, box.bottom() - gap);
      }
    }
    return ceiling - words.top();
  }
}
