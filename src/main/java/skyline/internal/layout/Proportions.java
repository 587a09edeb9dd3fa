package skyline.internal.layout;

/**
 * The measures in which a picture and a print differ, at the default size. A picture's front is
 * taller, to hold the months' names above the lettering, where any camera can read them.
 *
 * @param slopeRunMm how far the plinth's foot reaches beyond its top
 * @param ledgeMm the rim of the top around the days
 * @param gapShare the space between columns, as a share of a cell
 * @param frontLineMm the middle of the front's lettering, above the middle of the face
 * @param shortCaptionMm the height of the capitals in a caption such as "2024"
 * @param longCaptionMm the same in a caption such as "Jun 2025 - Jun 2026"
 * @param stripNames the room for each strip's name
 */
record Proportions(
    double plinthHeightMm,
    double slopeRunMm,
    double ledgeMm,
    double gapShare,
    double frontLineMm,
    double shortCaptionMm,
    double longCaptionMm,
    StripLabels.Room stripNames) {
  private static final Proportions PRINT =
      new Proportions(10, 4.5, 3.25, 0, 0, 5.2, 3.8, new StripLabels.Room(28, 17.5, 3.5, 5.2));
  private static final Proportions PICTURE =
      new Proportions(12, 6.25, 1.5, 0.12, -2.1, 4.2, 3.1, new StripLabels.Room(44, 17.5, 4.6, 7));

  /** Taller still, for each year's total under its name. */
  private static final Proportions TIMELINE =
      new Proportions(15.5, 8, 2, 0.1, -3.5, 4.2, 3.4, new StripLabels.Room(32, 13.5, 3.8, 5.2));

  static Proportions of(Purpose purpose, Grid grid) {
    return purpose == Purpose.PRINT ? PRINT : grid.isTimeline() ? TIMELINE : PICTURE;
  }
}
