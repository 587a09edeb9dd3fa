package skyline.source;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import skyline.calendar.Calendar;
import skyline.calendar.Caption;
import skyline.calendar.DateRange;
import skyline.calendar.Period;
import skyline.calendar.Tally;
import skyline.calendar.Wording;
import skyline.report.Failure;
import skyline.source.contract.Activity;
import skyline.source.contract.Question;
import skyline.source.contract.Source;

/** A query that has passed every usage check: the sum of its sources over one period. */
public final class Job {
  private static final int LONGEST_NAME = 100;

  private final List<Source> sources;
  private final Question question;

  Job(List<Source> sources, Question question) {
    this.sources = sources;
    this.question = question;
  }

  public Loaded load() {
    List<Activity> activities = new ArrayList<>();
    Tally sum = new Tally();
    Set<String> names = new LinkedHashSet<>();
    Set<String> ways = new LinkedHashSet<>();
    for (Source source : sources) {
      Activity activity = source.read(question);
      activities.add(activity);
      sum.addAll(activity.counts().within(activity.range()));
      names.add(Wording.oneLine(activity.name(), LONGEST_NAME));
      ways.add(activity.via());
    }
    DateRange range = rangeOf(activities);
    Period period = question.period();
    return new Loaded(
        new Calendar(nameOf(names), range, sum::count),
        Caption.of(range, question.today()),
        period == null ? Caption.slug(range, question.today()) : period.toString(),
        String.join(" + ", ways));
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
