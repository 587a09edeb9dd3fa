package skyline.internal.source;

import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Caption;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Unit;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceRequest;

/** A query that has passed every usage check: the sum of its sources over one period. */
public final class PreparedQuery {
  private static final int LONGEST_NAME = 100;

  private final List<Source> sources;
  private final SourceRequest question;
  private final SourceQuery query;

  PreparedQuery(List<Source> sources, SourceRequest question, SourceQuery query) {
    this.query = query;
    this.sources = sources;
    this.question = question;
  }

  public LoadedCalendar load() {
    List<Activity> activities = new ArrayList<>();
    Tally sum = new Tally();
    Tally bySource = new Tally();
    String by = null;
    Unit unit = query.unit();
    Set<String> names = new LinkedHashSet<>();
    Set<String> ways = new LinkedHashSet<>();
    for (Source source : sources) {
      Activity activity = source.read(question);
      activities.add(activity);
      Tally counts = activity.counts().within(activity.range());
      by = activity.by() != null ? activity.by() : by;
      unit = unit != null ? unit : activity.unit();
      sum.addAll(counts);
      for (LocalDate day : counts.days()) {
        bySource.add(day, activity.name(), counts.count(day));
      }
      names.add(Wording.oneLine(activity.name(), LONGEST_NAME));
      ways.add(activity.via());
    }
    DateRange range = rangeOf(activities);
    Period period = question.period();
    Parts parts = by == null ? null : Parts.of(by, sum, range);
    boolean splitsItself = parts != null && sources.size() == 1;
    if (("source".equalsIgnoreCase(query.by()) && !splitsItself)
        || (parts == null && query.needsParts())) {
      parts = Parts.of("source", bySource, range);
    }
    return new LoadedCalendar(
        new Calendar(
            nameOf(names),
            range,
            sum::count,
            requireNonNullElse(unit, Unit.CONTRIBUTIONS),
            parts,
            range.last().equals(question.today())),
        nameOf(names),
        Caption.of(range, question.today()),
        period == null ? Caption.slug(range, question.today()) : period.toString(),
        String.join(" + ", ways),
        List.of());
  }

  private static DateRange rangeOf(List<Activity> activities) {
    DateRange range = activities.get(0).range();
    for (Activity activity : activities) {
      range = range.union(activity.range());
    }
    if (Period.isTooLong(range)) {
      throw new Failure(
          "the dates run from "
              + range.first()
              + " to "
              + range.last()
              + ", past the limit of "
              + Period.MOST_YEARS
              + " years: give a shorter PERIOD");
    }
    return range;
  }

  private static String nameOf(Set<String> names) {
    String joined = String.join(" + ", names);
    if (joined.length() <= LONGEST_NAME) {
      return joined;
    }
    String others = " + " + (names.size() - 1) + " more";
    return Wording.oneLine(names.iterator().next(), LONGEST_NAME - others.length()) + others;
  }
}
