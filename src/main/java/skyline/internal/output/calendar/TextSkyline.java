package skyline.internal.output.calendar;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Caption;
import skyline.internal.calendar.Details;
import skyline.internal.calendar.Phrases;
import skyline.internal.calendar.Strip;
import skyline.internal.calendar.Wording;

/** Draws a calendar for a terminal: a building for each week, as tall as the week's total. */
public final class TextSkyline {
  private static final int ROWS = 8;

  /** From empty to full, in eighths of a row. */
  private static final String BLOCKS = " ▁▂▃▄▅▆▇█";

  private static final int EIGHTHS = BLOCKS.length() - 1;

  private TextSkyline() {}

  /** Strips come oldest first and share one scale. Every line ends with a line feed. */
  public static String draw(Calendar calendar, DayOfWeek weekStart) {
    List<Strip> strips = Strip.of(calendar.with(Details.NONE), weekStart);
    Amount busiest = Amount.ZERO;
    int width = 0;
    for (Strip strip : strips) {
      width = Math.max(width, strip.weeks());
      for (Amount total : weekTotals(calendar, strip)) {
        busiest = busiest.max(total);
      }
    }
    List<String> drawings = new ArrayList<>();
    for (Strip strip : strips) {
      String skyline = buildings(weekTotals(calendar, strip), busiest, strips.size() > 1);
      String ground = "▔".repeat(width);
      drawings.add(skyline + ground + "\n" + months(strip) + "\n" + legend(calendar, strip) + "\n");
    }
    return String.join("\n", drawings);
  }

  private static Amount[] weekTotals(Calendar calendar, Strip strip) {
    Amount[] totals = new Amount[strip.weeks()];
    Arrays.fill(totals, Amount.ZERO);
    for (LocalDate day : strip.days().days()) {
      totals[strip.week(day)] = totals[strip.week(day)].plus(calendar.count(day));
    }
    return totals;
  }

  private static String buildings(Amount[] totals, Amount busiest, boolean dropsEmptyRows) {
    StringBuilder text = new StringBuilder();
    for (int row = ROWS - 1; row >= 0; row--) {
      StringBuilder line = new StringBuilder();
      for (Amount total : totals) {
        // Rounded up, so that a single contribution shows.
        int height = total.isZero() ? 0 : total.stepsOf(ROWS * EIGHTHS, busiest);
        line.append(BLOCKS.charAt(Math.max(0, Math.min(EIGHTHS, height - row * EIGHTHS))));
      }
      String drawn = line.toString().stripTrailing();
      if (!drawn.isEmpty() || !dropsEmptyRows) {
        text.append(drawn).append('\n');
      }
    }
    return text.toString();
  }

  /** Each month's name, under the week in which it begins. */
  private static String months(Strip strip) {
    StringBuilder line = new StringBuilder();
    for (LocalDate day : strip.days().days()) {
      boolean opensStrip = day.equals(strip.days().first()) && day.getDayOfMonth() < 8;
      if ((day.getDayOfMonth() == 1 || opensStrip) && strip.week(day) >= line.length()) {
        line.append(" ".repeat(strip.week(day) - line.length()));
        line.append(Wording.month(day.getMonth())).append(' ');
      }
    }
    return line.toString().stripTrailing();
  }

  private static String legend(Calendar calendar, Strip strip) {
    String name = Wording.inSentence(calendar.name(), Integer.MAX_VALUE);
    Phrases english = Phrases.english();
    String caption = english.withScope(Caption.of(strip.days(), LocalDate.MAX), calendar);
    return name
        + ", "
        + caption
        + ": "
        + english.total(calendar.total(strip.days()), calendar.unit());
  }
}
