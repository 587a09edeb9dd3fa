package skyline.internal.scene;

import java.util.List;
import skyline.internal.geometry.Outline;

/**
 * The layout that every picture and every model is made from.
 *
 * @param title names the city in a file's metadata, as in "octocat 2024"
 * @param columns every day that is drawn, idle ones included, strip by strip in date order
 * @param strips from back to front
 * @param pitchMm the distance between the centres of neighbouring columns
 * @param gapMm the space between neighbouring columns; zero fuses them
 * @param monthMarks flat on the plinth's top, from its centre; too fine to print
 */
public record City(
    String title,
    Plinth plinth,
    List<Column> columns,
    List<CityStrip> strips,
    double pitchMm,
    double gapMm,
    List<Inscription> inscriptions,
    Outline monthMarks) {

  public City with(List<Column> others) {
    return new City(
        title, plinth, List.copyOf(others), strips, pitchMm, gapMm, inscriptions, monthMarks);
  }

  public double columnWidthMm() {
    return pitchMm - gapMm;
  }

  /** 1 for a city of the default size. Every effect is measured in this. */
  public double unitMm() {
    return pitchMm / 2.5;
  }

  /** The height above the plinth at which columns are palest. */
  public double palestAtMm() {
    return Math.max(heightMm() - plinth.heightMm(), 2.5 * plinth.heightMm());
  }

  /** The height of the highest roof above the floor. */
  public double heightMm() {
    double tallest = 0;
    for (Column column : columns) {
      tallest = Math.max(tallest, column.heightMm());
    }
    return plinth.heightMm() + tallest;
  }
}
