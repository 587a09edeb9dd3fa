package skyline.internal.layout;

import static java.util.Objects.requireNonNullElse;
import static skyline.internal.job.option.ModelOptions.BACK;
import static skyline.internal.job.option.ModelOptions.CAPTION;
import static skyline.internal.job.option.ModelOptions.FONT;
import static skyline.internal.job.option.ModelOptions.LABEL;
import static skyline.internal.job.option.ModelOptions.LOGO;
import static skyline.internal.job.option.ModelOptions.MAX;
import static skyline.internal.job.option.ModelOptions.NO_LOGO;
import static skyline.internal.job.option.ModelOptions.WIDTH;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.geometry.Outline;
import skyline.internal.job.Job;
import skyline.internal.job.option.Option;
import skyline.internal.lettering.Typeface;
import skyline.internal.logo.Logo;
import skyline.internal.report.Reporter;

/** Builds cities to one set of options. Any thread may use it. */
public final class CityBuilder {
  private final Job job;
  private final Reporter reporter;
  private final Typeface typeface;
  private final @Nullable Outline ownLogo;

  /** Checks the options and loads the font and logo, so that mistakes show before any fetch. */
  public CityBuilder(Job job, Reporter reporter) {
    this.job = job;
    this.reporter = reporter;
    // With a width, the room for a gap is known only once the period is.
    LayoutLimits.checkGap(job, requireNonNullElse(job.find(WIDTH), Grids.PITCH_MM));
    typeface = job.has(FONT) ? Typeface.read(job.get(FONT)) : Typeface.builtIn();
    for (Option<String> option : List.of(LABEL, CAPTION, BACK)) {
      job.all(option).forEach(text -> LayoutLimits.checkText(option, text, typeface));
    }
    Path logo = job.find(LOGO);
    ownLogo =
        logo == null ? null : logo.equals(NO_LOGO) ? Outline.EMPTY : Logo.read(logo, reporter);
  }

  /** The name and the caption are lettered unless the options give others. */
  public Scenes scenes(Calendar calendar, String name, String caption) {
    return Scenes.of(Series.alone(this, calendar, name, caption, new Warnings(reporter))).get(0);
  }

  Job job() {
    return job;
  }

  Typeface typeface() {
    return typeface;
  }

  Outline logo() {
    return ownLogo != null ? ownLogo : Logo.mark();
  }

  /** The amount with the full height and the top colour, if the user chose one. */
  @Nullable Amount max() {
    return job.has(MAX) ? Amount.of(BigDecimal.valueOf(job.get(MAX))) : null;
  }
}
