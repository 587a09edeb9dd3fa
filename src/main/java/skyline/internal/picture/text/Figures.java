package skyline.internal.picture.text;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Fact;
import skyline.internal.calendar.Wording;
import skyline.internal.picture.graphic.Ink;
import skyline.internal.scene.Annotations;
import skyline.internal.scene.Legend;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.Column;
import skyline.internal.scene.city.Segment;

/** Chooses the figures that a picture shows. */
final class Figures {
  private Figures() {}

  /** The total, the best day and the longest streak, with no charts. */
  static List<Figure> statistics(Annotations about) {
    Amount total = about.stats().total();
    List<Figure> figures = new ArrayList<>();
    figures.add(new Figure(Wording.total(total), about.unit().noun(total), null));
    for (Fact fact : about.facts()) {
      if (fact.kind() == Fact.Kind.BEST_DAY || fact.kind() == Fact.Kind.LONGEST_STREAK) {
        figures.add(new Figure(fact.value(), fact.caption(), null));
      }
    }
    return figures;
  }

  /** A card's facts but the best day, which has its flag. */
  static List<Figure> facts(Scene scene, TextStyle style) {
    boolean stacked = !scene.legend().entries().isEmpty() && !scene.annotations().compared();
    Charts charts = new Charts(scene);
    List<Figure> figures = new ArrayList<>();
    for (Fact fact : scene.annotations().facts()) {
      if (fact.kind() != Fact.Kind.BEST_DAY) {
        Ink ink = stacked ? leader(scene, fact, style) : style.accent();
        figures.add(new Figure(fact.value(), fact.caption(), charts.of(fact, ink)));
      }
    }
    return figures;
  }

  /** Beside a legend a colour means a part, so a chart takes that of the one that led its days. */
  private static Ink leader(Scene scene, Fact fact, TextStyle style) {
    Set<LocalDate> days = new HashSet<>(fact.days());
    Map<Rgb, Double> totals = new LinkedHashMap<>();
    for (Column column : scene.city().columns()) {
      for (Segment segment :
          days.contains(column.date()) ? column.segments() : List.<Segment>of()) {
        double share = (segment.topMm() - segment.bottomMm()) / column.heightMm();
        totals.merge(segment.material().color(), share * column.count().toDouble(), Double::sum);
      }
    }
    return totals.isEmpty()
        ? style.quiet()
        : Ink.of(Collections.max(totals.entrySet(), Map.Entry.comparingByValue()).getKey());
  }

  /** The compared parts' totals, each with a bar in its strip's colour. */
  static List<Figure> ranking(Legend legend) {
    Amount most =
        legend.entries().stream().map(Legend.Item::total).reduce(Amount.ZERO, Amount::max);
    List<Figure> figures = new ArrayList<>();
    for (Legend.Item part : legend.entries()) {
      Figure.Chart bar = Figure.Chart.meter(Ink.of(part.color()), part.total().shareOf(most));
      figures.add(new Figure(Wording.total(part.total()), part.name(), bar));
    }
    return figures;
  }
}
