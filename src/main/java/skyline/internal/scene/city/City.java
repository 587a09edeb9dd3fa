package skyline.internal.scene.city;

import java.nio.FloatBuffer;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;

/**
 * The layout that every picture and every model is made from. Its columns stand on one square grid
 * along the axes, which need not be centred on the plinth.
 *
 * @param title names the city in a file's metadata, as in "octocat 2024"
 * @param columns every day that is drawn, idle ones included, strip by strip in date order
 * @param isInSet whether it is one of several that share a size and a scale
 * @param tallest each day's tallest column in the set. A city that stands alone has its own
 * @param strips from back to front
 * @param isTimeline whether years follow one another along a strip
 * @param pitchMm the distance between the centres of neighbouring columns
 * @param gapMm the space between neighbouring columns; zero fuses them
 * @param unitMm 1 for a plinth of the default size. Effects are measured in this
 * @param inscriptions lettering in relief; a face may have several
 * @param marks flat lettering in a quieter colour, such as the months' names. A print has none
 */
public record City(
    String title,
    Plinth plinth,
    List<Column> columns,
    boolean isInSet,
    List<Column> tallest,
    List<CityStrip> strips,
    boolean isTimeline,
    double pitchMm,
    double gapMm,
    double unitMm,
    List<Inscription> inscriptions,
    List<Inscription> marks) {
  /** The tallest column's height at the default size. */
  public static final double USUAL_COLUMN_MM = 25;

  public City with(List<Column> others) {
    List<Column> copy = List.copyOf(others);
    return new City(
        title,
        plinth,
        copy,
        isInSet,
        tallest,
        strips,
        isTimeline,
        pitchMm,
        gapMm,
        unitMm,
        inscriptions,
        marks);
  }

  /** The shape to frame: it holds this city and the rest of its set, and is the same for all. */
  public City envelope() {
    return with(tallest);
  }

  /** Of the hindmost column that holds the day, or -1. */
  public int indexOf(LocalDate day) {
    for (int i = 0; i < columns.size(); i++) {
      if (columns.get(i).days().contains(day)) {
        return i;
      }
    }
    return -1;
  }

  public double columnWidthMm() {
    return pitchMm - gapMm;
  }

  /** The height above the plinth at which columns are palest. */
  public double palestAtMm() {
    return Math.max(highestMm(tallest), USUAL_COLUMN_MM * unitMm);
  }

  /** The height of the highest roof above the floor. */
  public double heightMm() {
    return plinth.heightMm() + highestMm(columns);
  }

  /** What can lie on its outline: the plinth's and the roofs' corners, as x, y, z in a row. */
  public float[] corners() {
    FloatBuffer corners = FloatBuffer.allocate(12 * (columns.size() + 2));
    addRectangle(corners, 0, 0, 0, plinth.footLengthMm(), plinth.footDepthMm());
    addRectangle(corners, 0, 0, plinth.heightMm(), plinth.topLengthMm(), plinth.topDepthMm());
    double width = columnWidthMm();
    for (Column column : columns) {
      if (column.heightMm() > 0) {
        double roof = plinth.heightMm() + column.heightMm();
        addRectangle(corners, column.xMm(), column.yMm(), roof, width, width);
      }
    }
    return Arrays.copyOf(corners.array(), corners.position());
  }

  private static void addRectangle(
      FloatBuffer corners, double x, double y, double z, double length, double depth) {
    for (int corner = 0; corner < 4; corner++) {
      corners.put((float) (x + ((corner & 1) - 0.5) * length));
      corners.put((float) (y + ((corner >> 1) - 0.5) * depth));
      corners.put((float) z);
    }
  }

  private static double highestMm(List<Column> columns) {
    double highest = 0;
    for (Column column : columns) {
      highest = Math.max(highest, column.heightMm());
    }
    return highest;
  }
}
