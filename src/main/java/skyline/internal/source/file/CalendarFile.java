package skyline.internal.source.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.input.CloseShieldInputStream;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.report.Reasons;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.format.Content;
import skyline.internal.source.format.Parsed;
import skyline.internal.source.format.Unreadable;

/** A calendar in a file or on standard input. */
public final class CalendarFile implements Source {
  private static final int MOST_MEGABYTES = 64;
  private static final int MOST_BYTES = MOST_MEGABYTES << 20;

  private interface Opener {
    InputStream open() throws IOException;
  }

  private final String label;
  private final String defaultName;
  private final Opener opener;
  private final Reporter reporter;

  private CalendarFile(String label, String defaultName, Opener opener, Reporter reporter) {
    this.label = label;
    this.defaultName = defaultName;
    this.opener = opener;
    this.reporter = reporter;
  }

  public static CalendarFile of(Path path, Reporter reporter) {
    String name = String.valueOf(path.getFileName());
    int dot = name.lastIndexOf('.');
    return new CalendarFile(
        Wording.oneLine(path.toString(), 300),
        dot > 0 ? name.substring(0, dot) : name,
        () -> Files.newInputStream(path),
        reporter);
  }

  public static CalendarFile ofStandardInput(InputStream stdin, Reporter reporter) {
    return new CalendarFile(
        "standard input", "calendar", () -> CloseShieldInputStream.wrap(stdin), reporter);
  }

  @Override
  public boolean isFinite() {
    return true;
  }

  @Override
  public boolean splitsBy(String key) {
    return true;
  }

  @Override
  public Activity read(SourceRequest request) {
    Parsed parsed = parse(request);
    DateRange held =
        parsed
            .counts()
            .span()
            .orElseThrow(() -> new Failure("cannot read " + label + ": it holds no days"));
    DateRange range = rangeToDraw(request, held, parsed.counts());
    for (String doubt : parsed.doubts()) {
      reporter.warn(label + ": " + doubt);
    }
    String name = parsed.name() == null || parsed.name().isBlank() ? defaultName : parsed.name();
    return new Activity(name, parsed.counts(), range, parsed.format(), parsed.by(), parsed.unit())
        .withColumns(parsed.columns());
  }

  private Parsed parse(SourceRequest request) {
    try (InputStream in = opener.open()) {
      byte[] bytes = in.readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) {
        throw new Unreadable("it is past the limit of " + MOST_MEGABYTES + " MB");
      }
      return FileFormats.parse(new Content(bytes), request);
    } catch (IOException e) {
      throw new Failure("cannot read " + label + ": " + Reasons.of(e), e);
    } catch (OutOfMemoryError e) {
      // What was read is garbage by now, so there is room to go on.
      throw new Failure(
          "cannot read "
              + label
              + ": it is too large for the memory that Java has; split it, or give Java more with -Xmx");
    }
  }

  private DateRange rangeToDraw(SourceRequest request, DateRange held, Tally counts) {
    Optional<DateRange> asked = request.days();
    if (asked.isPresent()) {
      checkCoverage(asked.get(), held);
      return asked.get();
    }
    if (Period.isTooLong(held)) {
      throw new Failure(
          holds(held)
              + ", which is past the limit of "
              + Period.MOST_YEARS
              + " years: give a period");
    }
    DateRange past =
        held.until(request.today())
            .orElseThrow(() -> new Failure(holds(held) + ", which is in the future"));
    long future = counts.total() - counts.within(past).total();
    if (future > 0) {
      reporter.warn(
          label + ": days after today are left out, with a total of " + Wording.number(future));
    }
    return request.period() == null
        ? past
        : counts.sinceFirstActiveYear(past.last()).overlap(past).orElseThrow();
  }

  private void checkCoverage(DateRange asked, DateRange held) {
    Optional<DateRange> covered = held.overlap(asked);
    if (covered.isEmpty()) {
      throw new Failure(
          holds(held) + ", and nothing of " + Wording.dates(asked) + ": give another period");
    }
    if (covered.get().length() < asked.length()) {
      reporter.warn(holds(held) + "; the rest of the period is drawn as idle");
    }
  }

  private String holds(DateRange held) {
    return label + " holds " + Wording.dates(held);
  }
}
