package skyline.internal.source.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.function.IOSupplier;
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

  private final @Nullable Path path;
  private final String fileName;
  private final String label;
  private final IOSupplier<InputStream> opener;
  private final Reporter reporter;

  private CalendarFile(
      @Nullable Path path,
      String fileName,
      String label,
      IOSupplier<InputStream> opener,
      Reporter reporter) {
    this.path = path;
    this.fileName = fileName;
    this.label = label;
    this.opener = opener;
    this.reporter = reporter;
  }

  public static CalendarFile of(Path path, Reporter reporter) {
    return new CalendarFile(
        path,
        String.valueOf(path.getFileName()),
        Wording.origin(path.toString()),
        () -> Files.newInputStream(path),
        reporter);
  }

  public static CalendarFile of(Piped piped, Reporter reporter) {
    return new CalendarFile(
        null,
        piped.fileName(),
        piped.name(),
        () -> CloseShieldInputStream.wrap(piped.content()),
        reporter);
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
    DateRange held = counts.span().orElseThrow(() -> cannotRead("it holds no days"));
    counts.over(rangeToDraw(request, held, activity));
    counts.days().stream().sorted().forEach(day -> refuseBelowZero(counts, day));
    activity.remarks().doubts().forEach(doubt -> reporter.warn(label + ": " + doubt));
    int dot = fileName.lastIndexOf('.');
    String stem = dot > 0 ? fileName.substring(0, dot) : fileName;
    return (activity.name().isBlank() ? activity.named(stem) : activity).withRows(held);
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
    for (Map.Entry<String, Amount> sum : sums.entrySet()) {
      if (sum.getValue().isNegative()) {
        throw cannotRead(
            ("the rows of " + sum.getKey() + " add up to " + sum.getValue())
                + ", and no column stands below zero; make its amounts positive, or choose others with `where` or `countColumn`");
      }
    }
  }

  private Activity parse(SourceRequest request) {
    try (InputStream in = opener.get()) {
      byte[] bytes = in.readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) {
        throw new Unreadable("it is past the limit of " + MOST_MEGABYTES + " MB");
      }
      return FileFormats.parse(new Document(bytes), request);
    } catch (IOException e) {
      throw new Failure("cannot read " + label + ": " + Reasons.of(e), e);
    } catch (OutOfMemoryError e) {
      // What was read is garbage by now, so there is room to go on.
      throw cannotRead(
          "it is too large for the memory that Java has; split it, or give Java more with -Xmx");
    }
  }

  private DateRange rangeToDraw(SourceRequest request, DateRange held, Activity activity) {
    Tally counts = activity.counts();
    String holds = label + " holds " + Wording.dates(held);
    DateRange asked = request.days().orElse(null);
    if (asked != null) {
      DateRange covered = held.overlap(asked).orElse(null);
      if (covered == null) {
        throw new Failure(
            holds + ", and nothing of " + Wording.dates(asked) + ": give another period");
      }
      // A list of events says nothing of its idle days, so it may end before its period does.
      if (covered.length() < asked.length() && activity.known() == null) {
        reporter.warn(holds + "; the rest of the period is drawn as idle");
      }
      return asked;
    }
    if (Period.isTooLong(held)) {
      throw new Failure(
          holds + ", which is past the limit of " + Period.MOST_YEARS + " years: give a period");
    }
    DateRange past =
        held.until(request.today())
            .orElseThrow(() -> new Failure(holds + ", which is in the future"));
    Amount future = counts.total().minus(counts.total(past));
    if (!future.isZero()) {
      reporter.warn(
          label + ": days after today are left out, with a total of " + Wording.total(future));
    }
    return request.period() == null
        ? past
        : counts.sinceFirstActiveYear(past.last()).overlap(past).orElseThrow();
  }

  private Failure cannotRead(String reason) {
    return new Failure("cannot read " + label + ": " + reason);
  }
}
