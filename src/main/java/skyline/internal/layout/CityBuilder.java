package skyline.internal.layout;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Calendar;
import skyline.internal.geometry.Outline;
import skyline.internal.lettering.Typeface;
import skyline.internal.logo.Logo;
import skyline.internal.report.Reporter;

/** Builds cities to one set of options. Any thread may use it. */
public final class CityBuilder {
  private final LayoutOptions options;
  private final Reporter reporter;
  private final Typeface typeface;
  private final @Nullable Outline ownLogo;

  /** Checks the options and loads the font and logo, so that mistakes show before any fetch. */
  public CityBuilder(LayoutOptions options, Reporter reporter) {
    this.options = options;
    this.reporter = reporter;
    LayoutLimits.checkNumbers(options);
    typeface = options.font() == null ? Typeface.builtIn() : Typeface.read(options.font());
    LayoutLimits.checkText("`label`", options.label(), typeface);
    LayoutLimits.checkText("`caption`", options.caption(), typeface);
    LayoutLimits.checkText("`back`", options.back(), typeface);
    ownLogo = options.logo() == null ? null : logo(options.logo(), reporter);
  }

  /** The name and the caption are lettered unless the options give others. */
  public Scenes scenes(Calendar calendar, String name, String caption) {
    return new Scenes(Series.alone(this, calendar, name, caption, new Warnings(reporter)), 0);
  }

  LayoutOptions options() {
    return options;
  }

  Typeface typeface() {
    return typeface;
  }

  Outline logo() {
    return ownLogo != null ? ownLogo : Logo.mark();
  }

  private static Outline logo(String choice, Reporter reporter) {
    return choice.equals("none") ? Outline.EMPTY : Logo.read(Path.of(choice), reporter);
  }
}
