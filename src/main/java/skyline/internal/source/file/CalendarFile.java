package skyline.internal.source.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Spellings;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.report.Reasons;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.text.Document;
import skyline.internal.source.text.Unreadable;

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
  private final @Nullable Path path;
  private final Reporter reporter;

  private CalendarFile(
      String label, String defaultName, Opener opener, @Nullable Path path, Reporter reporter) {
    this.path = path;
    this.label = label;
    this.defaultName = defaultName;
    this.opener = opener;
    this.reporter = reporter;
  }

  public static CalendarFile of(Path path, Reporter reporter) {
    String name = String.valueOf(path.getFileName());
    int dot = name.lastIndexOf('.');
    return new CalendarFile(
        Wording.inSentence(path.toString(), 300),
        dot > 0 ? name.substring(0, dot) : name,
        () -> Files.newInputStream(path),
        path,
        reporter);
  }

  public static CalendarFile ofStandardInput(InputStream stdin, Reporter reporter) {
    return new CalendarFile(
        "standard input", "calendar", () -> CloseShieldInputStream.wrap(stdin), null, reporter);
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
  public Object identity() {
    try {
      return path == null ? this : path.toRealPath();
    } catch (IOException e) {
      // Reading it names the fault.
      return this;
    }
  }

  @Override
  public Activity read(SourceRequest request) {
    Activity activity = parse(request);
    Tally counts = activity.counts();
    DateRange held =
        counts.span().orElseThrow(() -> new Failure("cannot read " + label + ": it holds no days"));
    counts.over(rangeToDraw(request, held, activity));
    counts.days().stream().sorted().forEach(day -> refuseBelowZero(counts, day));
    activity.remarks().doubts().forEach(doubt -> reporter.warn(label + ": " + doubt));
    return activity.name().isBlank() ? activity.named(defaultName) : activity;
  }

  /** A refund may be spelled otherwise than its purchase, and still belong to the same part. */
  private void refuseBelowZero(Tally counts, LocalDate day) {
    Map<String, Amount> parts = counts.partsOn(day);
    if (!counts.count(day).isNegative() && parts.values().stream().noneMatch(Amount::isNegative)) {
      return;
    }
    Map<String, Amount> sums = new TreeMap<>(Map.of(day.toString(), counts.count(day)));
    parts.forEach(
        (part, count) ->
            sums.merge(Wording.quoted(Spellings.folded(part)) + " on " + day, count, Amount::plus));
    sums.forEach(
        (what, sum) -> {
          if (sum.isNegative()) {
            throw new Failure(
                ("cannot read " + label + ": the rows of " + what + " add up to " + sum)
                    + ", and no column stands below zero; make its amounts positive, or choose others with `where` or `countColumn`");
          }
        });
  }

  private Activity parse(SourceRequest request) {
    try (InputStream in = opener.open()) {
      byte[] bytes = in.readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) {
        throw new Unreadable("it is past the limit of " + MOST_MEGABYTES + " MB");
      }
      return FileFormats.parse(new Document(bytes), request);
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

  private DateRange rangeToDraw(SourceRequest request, DateRange held, Activity activity) {
    Tally counts = activity.counts();
    Optional<DateRange> asked = request.days();
    if (asked.isPresent()) {
      checkCoverage(asked.get(), held, activity);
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
    Amount future = counts.total().minus(counts.total(past));
    if (!future.isZero()) {
      reporter.warn(
          label + ": days after today are left out, with a total of " + Wording.total(future));
    }
    return request.period() == null
        ? past
        : counts.sinceFirstActiveYear(past.last()).overlap(past).orElseThrow();
  }

  private void checkCoverage(DateRange asked, DateRange held, Activity activity) {
    Optional<DateRange> covered = held.overlap(asked);
    if (covered.isEmpty()) {
      throw new Failure(
          holds(held) + ", and nothing of " + Wording.dates(asked) + ": give another period");
    }
    // A list of events says nothing of its idle days, so it may end before its period does.
    if (covered.get().length() < asked.length() && activity.known() == null) {
      reporter.warn(holds(held) + "; the rest of the period is drawn as idle");
    }
  }

  private String holds(DateRange held) {
    return label + " holds " + Wording.dates(held);
  }
}
