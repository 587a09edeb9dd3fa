package skyline.internal.logo.svg;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.math.Vector2D;
import skyline.internal.geometry.Pen;

/**
 * Draws SVG path data, up to its first fault as viewers do. It needs double precision: icons often
 * draw a circle as one arc that ends a thousandth from its start, and NanoSVG's floats lose it.
 */
final class SvgPath {
  private static final String COMMANDS = "MLHVCSQTAZ";

  /** For each command, n for a number and f for a flag. */
  private static final String[] ARGUMENTS = {
    "nn", "nn", "n", "n", "nnnnnn", "nnnn", "nnnn", "nn", "nnnffnn", ""
  };

  private static final Pattern COMMAND = Pattern.compile("\\s*+([A-Za-z])");
  private static final Pattern FLAG = Pattern.compile("[\\s,]*+([01])");
  private static final Pattern NUMBER =
      Pattern.compile("[\\s,]*+([-+]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?)");

  private final Matcher tokens;
  private final Pen pen;
  private Coordinate start = new Coordinate();
  private Coordinate at = start;
  private Coordinate control = start;
  private char previous = 'Z';

  private SvgPath(String data, Pen pen) {
    tokens = COMMAND.matcher(data);
    this.pen = pen;
  }

  static Pen trace(String data, Pen pen) {
    SvgPath path = new SvgPath(data, pen);
    // A command's letter may be left out when it repeats, and points after a move are lines.
    char implied = ' ';
    while (true) {
      String letter = path.next(COMMAND);
      char command = letter.isEmpty() ? implied : letter.charAt(0);
      if (!path.follow(command)) {
        return pen;
      }
      implied =
          switch (command) {
            case 'M' -> 'L';
            case 'm' -> 'l';
            case 'Z', 'z' -> ' ';
            default -> command;
          };
    }
  }

  /** Reads the command's arguments and draws it, or returns false. */
  private boolean follow(char letter) {
    char command = Character.toUpperCase(letter);
    if (COMMANDS.indexOf(command) < 0) {
      return false;
    }
    String kinds = ARGUMENTS[COMMANDS.indexOf(command)];
    double[] numbers = new double[kinds.length()];
    for (int i = 0; i < numbers.length; i++) {
      String token = next(kinds.charAt(i) == 'f' ? FLAG : NUMBER);
      if (token.isEmpty()) {
        return false;
      }
      numbers[i] = Double.parseDouble(token);
    }
    draw(command, numbers, letter == command ? new Coordinate() : at);
    previous = command;
    return true;
  }

  private void draw(char command, double[] n, Coordinate origin) {
    Coordinate end =
        switch (command) {
          case 'Z' -> start;
          case 'H' -> new Coordinate(origin.x + n[0], at.y);
          case 'V' -> new Coordinate(at.x, origin.y + n[0]);
          default -> point(n, n.length - 2, origin);
        };
    if (command == 'M') {
      start = end;
    } else if (previous == 'M' || previous == 'Z') {
      pen.moveTo(start);
    }
    switch (command) {
      case 'M' -> {}
      case 'C', 'S' -> {
        Coordinate first = command == 'C' ? point(n, 0, origin) : mirroredControl("CS");
        control = point(n, n.length - 4, origin);
        pen.cubicTo(first, control, end);
      }
      case 'Q', 'T' -> {
        control = command == 'Q' ? point(n, 0, origin) : mirroredControl("QT");
        pen.quadraticTo(control, end);
      }
      case 'A' ->
          arc(Math.abs(n[0]), Math.abs(n[1]), Math.toRadians(n[2]), n[3] > 0, n[4] > 0, end);
      default -> pen.lineTo(end);
    }
    at = end;
  }

  private Coordinate mirroredControl(String smoothAfter) {
    return smoothAfter.indexOf(previous) < 0
        ? at
        : new Coordinate(2 * at.x - control.x, 2 * at.y - control.y);
  }

  /** Works on the unit circle, with the arc's start at the origin. */
  private void arc(
      double rx, double ry, double tilt, boolean large, boolean sweep, Coordinate end) {
    Vector2D turned = new Vector2D(at, end).rotate(-tilt);
    Vector2D half = new Vector2D(turned.getX() / rx / 2, turned.getY() / ry / 2);
    if (rx > 0 && ry > 0 && half.length() > 0) {
      // Radii too small to span the chord grow until they do.
      double growth = Math.max(1, half.length());
      half = half.divide(growth);
      double sine = Math.min(1, half.length());
      Vector2D across = half.normalize().rotateByQuarterCircle(large == sweep ? -1 : 1);
      Vector2D centre = half.add(across.multiply(Math.sqrt(1 - sine * sine)));
      double angle = large ? 2 * (Math.PI - Math.asin(sine)) : 2 * Math.asin(sine);
      AffineTransformation ellipse =
          AffineTransformation.translationInstance(centre.getX(), centre.getY())
              .scale(growth * rx, growth * ry)
              .rotate(tilt)
              .translate(at.x, at.y);
      pen.arcTo(ellipse, centre.negate().angle(), sweep ? angle : -angle, end);
    } else {
      pen.lineTo(end);
    }
  }

  private static Coordinate point(double[] numbers, int index, Coordinate origin) {
    return new Coordinate(origin.x + numbers[index], origin.y + numbers[index + 1]);
  }

  /** Takes a token, or returns "" and stays where it is. */
  private String next(Pattern kind) {
    if (!tokens.usePattern(kind).lookingAt()) {
      return "";
    }
    String token = tokens.group(1);
    tokens.region(tokens.end(), tokens.regionEnd());
    return token;
  }
}
