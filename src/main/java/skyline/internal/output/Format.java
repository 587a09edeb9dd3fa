package skyline.internal.output;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.output.raster.RasterFormat;

/**
 * A kind of file that Skyline writes.
 *
 * @param raster its encoding, if it is made of rendered pixels
 */
public record Format(
    List<String> extensions,
    Kind kind,
    ThemeUse themes,
    @Nullable RasterFormat raster,
    Writer writer) {
  /** What a format holds. */
  public enum Kind {
    PICTURE,
    ANIMATION,
    PAGE,
    PRINT,
    MODEL,
    CALENDAR
  }

  /** How many themes one file can show. */
  enum ThemeUse {
    NONE,
    ONE,
    ALL
  }

  /** Fills a target's files. */
  interface Writer {
    void write(Draft draft) throws IOException;
  }

  public boolean showsOneTheme() {
    return themes == ThemeUse.ONE;
  }

  public String extension() {
    return extensions.get(0);
  }
}
