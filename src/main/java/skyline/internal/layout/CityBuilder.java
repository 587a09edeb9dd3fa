package skyline.internal.layout;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Calendar;
import skyline.internal.geometry.Outline;
import skyline.internal.lettering.Logo;
import skyline.internal.lettering.Typeface;
import skyline.internal.report.Reporter;
import skyline.internal.scene.City;

/** Builds cities to one design. */
public final class CityBuilder {
  private final LayoutOptions options;
  private final Reporter reporter;
  private final Typeface typeface;
  private final @Nullable Outline ownLogo;
  private String nameWarnedOf = "";

  /** Checks the design and loads its font and logo, so that mistakes show before any fetch. */
  public CityBuilder(LayoutOptions options, Reporter reporter) {
    this.options = options;
    this.reporter = reporter;
    LayoutLimits.checkNumbers(options);
    typeface = options.font() == null ? Typeface.builtIn() : Typeface.read(options.font());
    LayoutLimits.checkText("--label", options.label(), typeface);
    LayoutLimits.checkText("--caption", options.caption(), typeface);
    ownLogo = options.logo() == null ? null : logo(options.logo());
  }

  /** The name and the caption are lettered unless the options give others. */
  public Scenes scenes(Calendar calendar, String name, String caption) {
    return new Scenes(this, calendar, name, caption);
  }

  LayoutOptions options() {
    return options;
  }

  City build(Calendar calendar, String name, String defaultCaption, Purpose purpose) {
    String label = options.label() != null ? options.label() : labelFrom(name);
    String caption = options.caption() != null ? options.caption() : defaultCaption;
    SlopeLettering slopes =
        new SlopeLettering(
            ownLogo != null ? ownLogo : Logo.mark(),
            typeface.set(label),
            typeface.set(caption),
            typeface.set(calendar.unit().counted(calendar.total())));
    CityLayout layout = new CityLayout(options, calendar, slopes, typeface);
    City city = layout.city(title(label + " " + caption), purpose);
    if (purpose == Purpose.PRINT) {
      PrintAdvice.checkSize(city, reporter);
      PrintAdvice.checkStrokes(layout.lettering(), reporter);
    }
    return city;
  }

  private static Outline logo(String choice) {
    return choice.equals("none") ? Outline.EMPTY : Logo.read(Path.of(choice));
  }

  /** On one line, and without the characters that XML cannot hold. */
  private static String title(String text) {
    StringBuilder kept = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      kept.append(Character.isISOControl(c) || Character.isWhitespace(c) || c >= 0xFFFE ? ' ' : c);
    }
    String title = kept.toString().strip();
    return title.isEmpty() ? "Skyline" : title;
  }

  /** The name may be any file's, so what cannot be lettered is left out and fails nothing. */
  private synchronized String labelFrom(String name) {
    int length = Math.min(name.codePointCount(0, name.length()), LayoutLimits.MOST_CHARACTERS);
    String label = name.substring(0, name.offsetByCodePoints(0, length));
    List<Integer> lacking = typeface.lacking(label);
    if (!lacking.isEmpty() && !name.equals(nameWarnedOf)) {
      nameWarnedOf = name;
      reporter.warn(
          "the name is lettered without "
              + LayoutLimits.named(lacking)
              + "; give another with --label, or a font that has every character with --font");
    }
    return label;
  }
}
