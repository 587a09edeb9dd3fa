package skyline.source;

import java.time.Clock;
import java.time.LocalDate;
import java.time.Year;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import skyline.calendar.DateRange;
import skyline.calendar.Tally;
import skyline.source.contract.Activity;
import skyline.source.contract.Question;
import skyline.source.contract.Source;

/** A made-up programmer. Each year is drawn from its own seed, so any period can be shown. */
final class Demo implements Source {
  private static final DateRange SHOWCASE = DateRange.ofYears(2025, 2025);

  /** Monday first. */
  private static final double[] WEEKDAY_EFFORT = {0.9, 1.1, 1.15, 1.0, 0.8, 0.4, 0.35};

  /** Each project builds up to a release near this day of the year. */
  private static final int[] RELEASE_DAYS = {66, 163, 283, 339};

  private static final double[] RELEASE_PEAKS = {13, 20, 24, 11};
  private static final int SUMMER_HOLIDAY = 205;
  private static final int CHRISTMAS_EVE = 358;

  @Override
  public boolean isFinite() {
    return true;
  }

  /** The showcase is whole even on a machine whose clock is wrong. */
  @Override
  public LocalDate today(Clock clock) {
    return Collections.max(List.of(Source.super.today(clock), SHOWCASE.last()));
  }

  @Override
  public Activity read(Question question) {
    DateRange range = question.days().orElse(SHOWCASE);
    Tally counts = new Tally();
    for (int year = range.first().getYear(); year <= range.last().getYear(); year++) {
      addYear(year, counts);
    }
    return new Activity("demo", counts, range, "the made-up demo");
  }

  private static void addYear(int year, Tally counts) {
    // Random's sequence is fixed by its specification, and StrictMath's results likewise.
    Random random = new Random(year * 0x9E3779B97F4A7C15L);
    int yearsAway = Math.abs(year - SHOWCASE.first().getYear());
    double vigour = Math.max(0.3, 1 - 0.07 * yearsAway);
    int shift = yearsAway == 0 ? 0 : random.nextInt(60) - 45;
    double mood = 0;
    for (int number = 1; number <= Year.of(year).length(); number++) {
      LocalDate day = LocalDate.ofYearDay(year, number);
      double weekday = WEEKDAY_EFFORT[day.getDayOfWeek().getValue() - 1];
      mood = 0.7 * mood + 0.16 * random.nextGaussian();
      double effort = vigour * workload(number - shift) * weekday;
      double count = effort * StrictMath.exp(mood + 0.32 * random.nextGaussian());
      boolean dayOff = random.nextDouble() < 0.04 + StrictMath.exp(-effort / 3.5);
      boolean away =
          isWithin(number - shift, SUMMER_HOLIDAY, 16) || isWithin(number, CHRISTMAS_EVE, 5);
      counts.add(day, dayOff || away ? 0 : (int) Math.ceil(count));
    }
  }

  /** A steady pace, with a slow climb to each release and a quick fall after it. */
  private static double workload(int dayOfYear) {
    double load = 6.5;
    for (int i = 0; i < RELEASE_DAYS.length; i++) {
      double distance = (dayOfYear - RELEASE_DAYS[i]) / (dayOfYear < RELEASE_DAYS[i] ? 26.0 : 9.0);
      load += RELEASE_PEAKS[i] * StrictMath.exp(-distance * distance);
    }
    return load;
  }

  private static boolean isWithin(int dayOfYear, int start, int days) {
    return dayOfYear >= start && dayOfYear < start + days;
  }
}
