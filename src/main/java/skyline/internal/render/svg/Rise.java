package skyline.internal.render.svg;

import org.joml.Vector3d;
import skyline.internal.scene.Growth;

/**
 * The columns' one rise, in CSS. The markup is the finished city and only keyframes say otherwise,
 * so whatever does not animate shows it whole.
 */
final class Rise {
  /** The class of the group that holds the waves of columns. */
  static final String CITY = "City";

  /** The class of what comes with the columns: their shadows, glow and reflection. */
  static final String FOLLOWS = "Late";

  private static final double SECONDS = 2.4;
  private static final double DELAY_STEP = 0.03;
  private static final int LEAN_STEP_DEGREES = 4;

  private Rise() {}

  static String css(View view) {
    boolean fromAbove = view.lens.toEye(new Vector3d()).z > 0.9;
    String frames =
        fromAbove
            ? "0%{opacity:0;transform:scale(0)}20%{opacity:1}"
            : "0%{opacity:0;transform:"
                + stretched(0)
                + "}6%{opacity:1}to{transform:"
                + stretched(1)
                + "}";
    return "@media (prefers-reduced-motion:no-preference){."
        + CITY
        + ">g>*{transform-box:fill-box;transform-origin:50% "
        + (fromAbove ? "50%" : "100%")
        + ";animation:rise "
        + Markup.number(SECONDS * Growth.COLUMN_SHARE)
        // This curve is the cubic that Growth eases by.
        + "s cubic-bezier(.333,1,.667,1) var(--t) backwards}."
        + FOLLOWS
        + "{animation:follow "
        + Markup.number(SECONDS)
        + "s ease-in backwards}@keyframes rise{"
        + frames
        + "}@keyframes follow{0%,25%{opacity:0}}}";
  }

  /** Perspective makes columns lean, so they are stretched along their own axis. */
  private static String stretched(int share) {
    return "skewX(var(--k)) scaleY(" + share + ") skewX(calc(-1*var(--k)))";
  }

  /** The style of a column's wave: when it starts, and how it leans. Neighbours share one. */
  static String wave(View view, Tower tower) {
    double[] axis = view.lens.see(tower.axis(0), tower.axis(1));
    double lean = Math.toDegrees(Math.atan2(axis[0] - axis[2], axis[1] - axis[3]));
    long steps = Math.round(Math.max(-60, Math.min(60, lean)) / LEAN_STEP_DEGREES);
    double delay = SECONDS * Growth.start(view.city, tower.column);
    return "--t:"
        + Markup.number(DELAY_STEP * Math.round(delay / DELAY_STEP), 100)
        + "s;--k:"
        + steps * LEAN_STEP_DEGREES
        + "deg";
  }
}
