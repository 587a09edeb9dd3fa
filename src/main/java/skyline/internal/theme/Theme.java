package skyline.internal.theme;

import skyline.internal.calendar.Calendar;
import skyline.internal.scene.appearance.Appearance;

/** A theme file's content, or that as the user's options left it. */
public record Theme(Appearance appearance, ColumnColors columns) {
  public String name() {
    return appearance.name();
  }

  /**
   * For a city whose colours name parts. They must match the legend's, so whatever would tint or
   * bleach them is turned down.
   */
  public Theme forParts() {
    return with(TrueColors.of(appearance));
  }

  /** As a picture of that calendar has it. */
  public Theme forPictureOf(Calendar calendar) {
    return calendar.parts() == null ? this : forParts();
  }

  public Theme with(Appearance other) {
    return new Theme(other, columns);
  }
}
