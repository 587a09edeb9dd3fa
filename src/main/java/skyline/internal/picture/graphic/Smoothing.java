package skyline.internal.picture.graphic;

import java.util.Arrays;
import org.joml.Vector2d;
import skyline.internal.geometry.Outline;

/** Rounds off a glyph's curves, whose straight pieces show when it is large. Corners stay sharp. */
final class Smoothing {
  /** A sharper turn, in radians, is a corner. */
  private static final double SHARPEST = 0.7;

  /** An edge this many times as long as its neighbour is a straight stroke, not part of a curve. */
  private static final double STROKE = 3;

  private Smoothing() {}

  static Outline of(Outline glyph) {
    return new Outline(glyph.rings().stream().map(Smoothing::subdivided).toList());
  }

  /** Gives each edge of a curve a midpoint, on the arc that its neighbours suggest. */
  private static double[] subdivided(double[] ring) {
    int points = ring.length / 2;
    double[] finer = new double[2 * ring.length];
    int at = 0;
    for (int i = 0; i < points; i++) {
      Vector2d before = edge(ring, i - 1);
      Vector2d edge = edge(ring, i);
      Vector2d after = edge(ring, i + 1);
      finer[at++] = ring[2 * i];
      finer[at++] = ring[2 * i + 1];
      double turn = turn(edge, before, curving(ring, i)) + turn(edge, after, curving(ring, i + 1));
      if (turn != 0) {
        // An arc that turns by a small angle stands off its chord by an eighth of that angle.
        finer[at++] = ring[2 * i] + edge.x / 2 + edge.y * turn / 8;
        finer[at++] = ring[2 * i + 1] + edge.y / 2 - edge.x * turn / 8;
      }
    }
    return Arrays.copyOf(finer, at);
  }

  /** The edge's share of the angle at one of its ends. */
  private static double turn(Vector2d edge, Vector2d neighbour, double angle) {
    return edge.length() >= STROKE * neighbour.length()
        ? 0
        : angle * edge.length() / (edge.length() + neighbour.length());
  }

  /** The angle at a point of a curve. A gentle turn between two corners is a corner too. */
  private static double curving(double[] ring, int point) {
    boolean curved =
        isGentle(ring, point) && (isGentle(ring, point - 1) || isGentle(ring, point + 1));
    return curved ? angle(ring, point) : 0;
  }

  private static boolean isGentle(double[] ring, int point) {
    return Math.abs(angle(ring, point)) <= SHARPEST;
  }

  private static double angle(double[] ring, int point) {
    return edge(ring, point - 1).angle(edge(ring, point));
  }

  private static Vector2d edge(double[] ring, int index) {
    int from = Math.floorMod(2 * index, ring.length);
    int to = (from + 2) % ring.length;
    return new Vector2d(ring[to] - ring[from], ring[to + 1] - ring[from + 1]);
  }
}
