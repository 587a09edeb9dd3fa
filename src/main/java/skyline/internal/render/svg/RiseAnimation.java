package skyline.internal.render.svg;

import static org.joml.Math.clamp;

import org.joml.Vector3d;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.render.svg.markup.Markup;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Growth;

/**
 * The columns' one rise, in CSS. The markup is the finished city and only keyframes say otherwise,
 * so whatever does not animate shows it whole.
 */
final class RiseAnimation {
  /** The class of the group that holds the waves of columns. */
  static final String CITY = "City";

  /** The class of what comes with the columns: their shadows, glow and reflection. */
  static final String FOLLOWS = "Follows";

  /** The class of what needs the roofs in place: the flag. */
  static final String FLAG = "Flag";

  private static final double SECONDS = 2.4;
  private static final double DELAY_STEP = 0.03;
  private static final int LEAN_STEP_DEGREES = 4;

  /** Perspective makes columns lean, so they are stretched along their own axis. */
  private static final String STRETCH =
      "transform:skewX(var(--k)) scaleY({}) skewX(calc(-1*var(--k)))";

  /** The cubic that {@link Growth} eases by. */
  private static final String EASING = "cubic-bezier(.333,1,.667,1)";

  private RiseAnimation() {}

  /** From overhead a column shows no height, so it swells instead. */
  static Markup css(SvgProjection projection) {
    boolean overhead = projection.toEye(new Vector3d()).z > 0.9;
    String frame = overhead ? "transform:scale({})" : STRETCH;
    return Markup.of("@media (prefers-reduced-motion:no-preference){")
        .add(".{}>g>g{transform-box:fill-box;transform-origin:50% {}%;", CITY, overhead ? 50 : 100)
        .add("animation:rise {}s {} var(--t) backwards}", SECONDS * Growth.COLUMN_SHARE, EASING)
        .add(".{}{animation:follow {}s ease-in backwards}", FOLLOWS, SECONDS)
        .add(".{}{animation:follow .6s {}s backwards}", FLAG, SECONDS - 0.4)
        .add("@keyframes rise{0%{opacity:0;{}}", Markup.of(frame, 0))
        .add("6%{opacity:1}to{{}}}", Markup.of(frame, 1))
        .add("@keyframes follow{0%,25%{opacity:0}}}");
  }

  /** The style of a column's wave: when it starts, and how it leans. Neighbours share one. */
  static String wave(SvgProjection projection, City city, ShadedColumn column) {
    Coordinate[] axis = projection.points(column.axis(0), column.axis(1));
    double lean = Math.toDegrees(Math.atan2(axis[0].x - axis[1].x, axis[0].y - axis[1].y));
    long degrees = LEAN_STEP_DEGREES * Math.round(clamp(-60, 60, lean) / LEAN_STEP_DEGREES);
    double delay = SECONDS * Growth.start(city, column.day());
    return Markup.of("--t:{}s;--k:{}deg", DELAY_STEP * Math.round(delay / DELAY_STEP), degrees)
        .toString();
  }
}
