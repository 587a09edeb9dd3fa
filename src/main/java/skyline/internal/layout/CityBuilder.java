package skyline.internal.layout;

import static java.util.Objects.requireNonNullElse;
import static skyline.internal.job.option.ModelOptions.BACK;
import static skyline.internal.job.option.ModelOptions.CAPTION;
import static skyline.internal.job.option.ModelOptions.FONT;
import static skyline.internal.job.option.ModelOptions.LABEL;
import static skyline.internal.job.option.ModelOptions.LOCALE;
import static skyline.internal.job.option.ModelOptions.LOGO;
import static skyline.internal.job.option.ModelOptions.MAX;
import static skyline.internal.job.option.ModelOptions.NO_LOGO;
import static skyline.internal.job.option.ModelOptions.WIDTH;
import static skyline.internal.job.option.OutputOptions.COMPARE;
import static skyline.internal.job.option.OutputOptions.EACH;
import static skyline.internal.job.option.SourceOptions.VERSUS;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Phrases;
import skyline.internal.geometry.Outline;
import skyline.internal.job.Job;
import skyline.internal.job.option.Option;
import skyline.internal.lettering.Typeface;
import skyline.internal.logo.Logo;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;

/** Builds cities to one set of options. Any thread may use it. */
public final class CityBuilder {
  private final Job job;
  private final Reporter reporter;
  private final Phrases phrases;
  private final Typeface typeface;
  private final @Nullable Outline ownLogo;

  /** Checks the options and loads the font and logo, so that mistakes show before any fetch. */
  public CityBuilder(Job job, Reporter reporter) {
    this(job, reporter, null);
  }

  private CityBuilder(Job job, Reporter reporter, @Nullable CityBuilder earlier) {
    this.job = job;
    this.reporter = reporter;
    if (job.has(VERSUS) && job.get(COMPARE) && !job.get(EACH)) {
      throw new Misuse("`versus` and `compare` both need the strips; give one of them");
    }
    // With a width, the room for a gap is known only once the period is.
    LayoutLimits.checkGap(job, requireNonNullElse(job.find(WIDTH), Grids.PITCH_MM));
    phrases = Phrases.of(job.get(LOCALE));
    Typeface font =
        earlier != null && shares(FONT, earlier) ? earlier.typeface : typeface(job.find(FONT));
    typeface = font.in(phrases.locale(), phrases.words().isRightToLeft());
    for (Option<String> option : List.of(LABEL, CAPTION, BACK)) {
      job.all(option).forEach(text -> LayoutLimits.checkText(option, text, typeface));
    }
    ownLogo = earlier != null && shares(LOGO, earlier) ? earlier.ownLogo : logo(job.find(LOGO));
  }

  /** For another job. A font or a logo that both name is not read again. */
  public CityBuilder with(Job other, Reporter told) {
    return new CityBuilder(other, told, this);
  }

  private boolean shares(Option<Path> file, CityBuilder other) {
    return job.all(file).equals(other.job.all(file));
  }

  /** The name and the caption are lettered unless the options give others. */
  public Scenes scenes(Calendar calendar, String name, String caption) {
    return Scenes.of(Series.alone(this, calendar, name, caption, new Warnings(reporter))).get(0);
  }

  /** Whether some font has every character. */
  public boolean canLetter(String text) {
    return typeface.lacking(text).isEmpty();
  }

  Job job() {
    return job;
  }

  public Phrases phrases() {
    return phrases;
  }

  Typeface typeface() {
    return typeface;
  }

  private static Typeface typeface(@Nullable Path font) {
    return font == null ? Typeface.builtIn() : Typeface.read(font);
  }

  private @Nullable Outline logo(@Nullable Path file) {
    return file == null ? null : file.equals(NO_LOGO) ? Outline.EMPTY : Logo.read(file, reporter);
  }

  Outline logo() {
    return ownLogo != null ? ownLogo : Logo.mark();
  }

  /** The amount with the full height and the top colour, if the user chose one. */
  @Nullable Amount max() {
    return job.has(MAX) ? Amount.of(BigDecimal.valueOf(job.get(MAX))) : null;
  }
}
