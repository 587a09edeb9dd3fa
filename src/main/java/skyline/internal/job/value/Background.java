package skyline.internal.job.value;

import org.jspecify.annotations.Nullable;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.theme.Colors;

/** What is behind a picture: a colour, or with null nothing at all. */
public record Background(@Nullable Rgb color) {
  public static final String TRANSPARENT = "transparent";

  /** Null if it is neither. */
  public static @Nullable Background parse(String text) {
    if (text.equalsIgnoreCase(TRANSPARENT)) {
      return new Background(null);
    }
    Rgb color = Colors.parse(text);
    return color == null ? null : new Background(color);
  }

  /** As it is typed. */
  @Override
  public String toString() {
    return color == null ? TRANSPARENT : color.hex().substring(1);
  }
}
