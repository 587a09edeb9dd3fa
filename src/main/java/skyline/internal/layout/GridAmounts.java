package skyline.internal.layout;

import static org.joml.Math.clamp;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Grain;
import skyline.internal.calendar.Levels;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Share;
import skyline.internal.layout.Grid.GridCell;
import skyline.internal.layout.Series.Member;

/** What a series' calendars hold in the cells of a grid. */
record GridAmounts(Series series, Grid grid) {

  /** How many columns and stacked parts each city has, at most. */
  long blocks() {
    Member member = series.members().get(0);
    long blocks = 0;
    for (int strip = 0; strip < grid.strips().size(); strip++) {
      for (GridCell cell : grid.strips().get(strip)) {
        blocks += clamp(1, Coloring.MOST_STACKED + 1, shares(member, strip, cell.days()).size());
      }
    }
    return blocks;
  }

  private Calendar calendarOf(Member member, int strip) {
    return member.drawn().get(grid.compared() ? strip : 0);
  }

  List<Share> shares(Member member, int strip, DateRange days) {
    Calendar calendar = calendarOf(member, strip);
    if (!member.compared().isEmpty()) {
      Amount count = calendar.total(days);
      return count.isZero() ? List.of() : List.of(new Share(calendar.name(), count));
    }
    Parts parts = calendar.parts();
    return parts == null ? List.of() : parts.on(days);
  }

  Amount mostIn(int strip, DateRange days) {
    Amount most = Amount.ZERO;
    for (Member member : series.members()) {
      most = most.max(calendarOf(member, strip).total(days));
    }
    return most;
  }

  /** The amounts above zero of every column in the series. */
  List<Amount> activeCounts() {
    List<Amount> counts = new ArrayList<>();
    for (Member member : series.members()) {
      for (int strip = 0; strip < grid.strips().size(); strip++) {
        Calendar calendar = calendarOf(member, strip);
        grid.strips().get(strip).forEach(cell -> counts.add(calendar.total(cell.days())));
      }
    }
    counts.removeIf(Amount::isZero);
    return counts;
  }

  List<Amount> totals(Member member) {
    List<Amount> totals = new ArrayList<>();
    for (List<GridCell> strip : grid.strips()) {
      Calendar calendar = calendarOf(member, totals.size());
      totals.add(Amount.sum(strip, cell -> calendar.total(cell.days())));
    }
    return totals;
  }

  /** That of the busiest member or period. */
  Amount usualTop(Grain grain) {
    if (grain != Grain.DAY) {
      return activeCounts().stream().reduce(Amount.ZERO, Amount::max);
    }
    Amount most = Amount.ZERO;
    for (Member member : series.members()) {
      for (Calendar drawn :
          member.compared().isEmpty() ? member.drawn() : List.of(member.calendar())) {
        most = most.max(Levels.of(drawn).top());
      }
    }
    return most;
  }

  Amount total(Member member, int strip, DateRange days) {
    return calendarOf(member, strip).total(days);
  }
}
