package skyline.internal.theme;

import skyline.internal.scene.Appearance;

/** A theme file's content, or that as the user's options left it. */
public record Theme(Appearance appearance, ColumnColors columns) {
  public String name() {
    return appearance.name();
  }

  public Theme with(Appearance other) {
    return new Theme(other, columns);
  }
}
