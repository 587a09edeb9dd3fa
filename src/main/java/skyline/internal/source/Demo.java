package skyline.internal.source;

import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import skyline.internal.calendar.Authorship;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Details;
import skyline.internal.calendar.Mark;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Tally;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.Key;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceKeys;
import skyline.internal.source.contract.SourceRequest;

/** A made-up programmer. Each year is drawn from its own seed, so any period can be shown. */
final class Demo implements Source {
  private static final DateRange SHOWCASE = DateRange.ofYears(2025, 2025);

  static final Period USUAL_PERIOD = Period.parse("2025");
  private static final int FIRST_TAGGED_YEAR = 2012;
  private static final String VIA = "the made-up demo";

  /** Monday first. */
  private static final double[] WEEKDAY_EFFORT = {0.9, 1.1, 1.15, 1.0, 0.8, 0.4, 0.35};

  /** A project that builds up to a release, which is one very long day. */
  private record Release(int dayOfYear, double rush, int tower) {}

  private static final List<Release> RELEASES =
      List.of(
          new Release(71, 14, 47),
          new Release(163, 19, 53),
          new Release(288, 23, 61),
          new Release(343, 11, 27));

  /** There are only so many hours in a day, so ordinary days level off towards this count. */
  private static final double FULL_DAY = 30;

  private static final int SUMMER_HOLIDAY = 207;
  private static final int CHRISTMAS_EVE = 358;

  @Override
  public boolean isFinite() {
    return true;
  }

  @Override
  public boolean splitsBy(String key) {
    // Its folders have none inside them.
    return Key.named(key) != null && !key.contains(":");
  }

  /** The showcase is whole even on a machine whose clock is wrong. */
  @Override
  public LocalDate today(Clock clock) {
    return Collections.max(List.of(Source.super.today(clock), SHOWCASE.last()));
  }

  @Override
  public Activity read(SourceRequest request) {
    DateRange range = request.days().orElse(SHOWCASE);
    Tally counts = new Tally();
    for (int year = range.first().getYear(); year <= range.last().getYear(); year++) {
      addYear(year, counts);
    }
    Key key = Key.named(request.by());
    boolean isPlain = key == null && request.filter().keys().isEmpty();
    Tally wanted = isPlain ? counts : DemoParts.split(counts, key, request.filter());
    return new Activity(wanted.over(range), VIA)
        .named("demo")
        .with(new Details(List.of(), tags(range), Authorship.UNKNOWN, null))
        .with(SourceKeys.of(key, request.filter().keys()));
  }

  /** The showcase has one for each release. An earlier year has one, and a major every third. */
  private static List<Mark> tags(DateRange range) {
    List<Mark> tags = new ArrayList<>();
    for (int year = Math.max(FIRST_TAGGED_YEAR, range.first().getYear());
        year <= range.last().getYear();
        year++) {
      int age = year - FIRST_TAGGED_YEAR;
      boolean isShowcase = year == SHOWCASE.first().getYear();
      for (int i = 0; i < (isShowcase ? RELEASES.size() : 1); i++) {
        LocalDate day =
            LocalDate.ofYearDay(year, RELEASES.get(isShowcase ? i : age % 3).dayOfYear());
        String name = "v" + (1 + age / 3) + "." + (age % 3 + i);
        tags.add(new Mark(day, name, name.endsWith(".0") ? Mark.Rank.MAJOR : Mark.Rank.MINOR));
      }
    }
    return tags;
  }

  private static void addYear(int year, Tally counts) {
    // Random's sequence is fixed by its specification, and StrictMath's results likewise.
    Random random = new Random(year * 0x9E3779B97F4A7C15L);
    int yearsAway = Math.abs(year - SHOWCASE.first().getYear());
    double pace = Math.max(0.3, 1 - 0.07 * yearsAway);
    int shift = yearsAway == 0 ? 0 : random.nextInt(60) - 45;
    double mood = 0;
    for (int number = 1; number <= DateRange.ofYears(year, year).length(); number++) {
      LocalDate day = LocalDate.ofYearDay(year, number);
      int dayOfPlan = number - shift;
      mood = 0.7 * mood + 0.16 * random.nextGaussian();
      double effort =
          pace * workload(dayOfPlan) * WEEKDAY_EFFORT[day.getDayOfWeek().getValue() - 1];
      double done = effort * StrictMath.exp(mood + 0.35 * random.nextGaussian());
      boolean dayOff = random.nextDouble() < 0.04 + StrictMath.exp(-effort / 4.5);
      boolean away = isWithin(dayOfPlan, SUMMER_HOLIDAY, 16) || isWithin(number, CHRISTMAS_EVE, 5);
      double count = dayOff || away ? 0 : FULL_DAY * StrictMath.tanh(done / FULL_DAY);
      counts.add(day, Math.round(Math.max(count, pace * tower(dayOfPlan))));
    }
  }

  /** A steady pace, with a slow climb to each release and a quick fall after it. */
  private static double workload(int dayOfPlan) {
    double load = 9;
    for (Release release : RELEASES) {
      int daysAfter = dayOfPlan - release.dayOfYear();
      double distance = daysAfter / (daysAfter < 0 ? 28.0 : 9.0);
      load += release.rush() * StrictMath.exp(-distance * distance);
    }
    return load;
  }

  private static int tower(int dayOfPlan) {
    for (Release release : RELEASES) {
      if (release.dayOfYear() == dayOfPlan) {
        return release.tower();
      }
    }
    return 0;
  }

  private static boolean isWithin(int dayOfYear, int start, int days) {
    return dayOfYear >= start && dayOfYear < start + days;
  }
}
