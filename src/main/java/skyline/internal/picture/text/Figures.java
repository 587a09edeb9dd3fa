package skyline.internal.picture.text;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Change;
import skyline.internal.calendar.Fact;
import skyline.internal.calendar.Facts;
import skyline.internal.calendar.Grain;
import skyline.internal.picture.graphic.Ink;
import skyline.internal.scene.Annotations;
import skyline.internal.scene.Legend;
import skyline.internal.scene.Scene;

/** Chooses the figures that a picture shows. */
final class Figures {
  private Figures() {}

  /** The total, the best day and the longest streak, with no charts. */
  static List<Figure> statistics(TextFrame frame) {
    Annotations about = frame.scene().annotations();
    Amount total = frame.running().total();
    Change change = about.calendar().change();
    String versus =
        change != null && frame.running().isWhole() ? ", " + about.phrases().change(change) : "";
    List<Figure> figures = new ArrayList<>();
    figures.add(
        new Figure(
            frame.style().phrases().total(total),
            about.phrases().noun(about.unit(), total) + versus,
            null));
    Facts facts = new Facts(about.calendar(), about.stats(), about.phrases());
    for (Fact fact : facts.of(List.of(Fact.Kind.BEST_DAY, Fact.Kind.LONGEST_STREAK))) {
      figures.add(new Figure(fact.value(), fact.caption(), null));
    }
    return figures;
  }

  /** A card's facts, but for the one that has its flag. */
  static List<Figure> facts(Scene scene, TextStyle style) {
    Annotations about = scene.annotations();
    Charts charts = new Charts(about.calendar(), about.phrases());
    List<Figure> figures = new ArrayList<>();
    for (Fact fact : about.facts()) {
      boolean isFlagged = fact.kind() == about.peak() && about.grain() != Grain.WEEK;
      // Among weeks or months, no column shows it.
      boolean isAside = fact.kind() == Fact.Kind.BEST_DAY && about.chosenFacts() == null;
      if (!isFlagged && !isAside) {
        Figure.Chart chart =
            FigureBlocks.hasRoomForCharts(style) ? charts.of(fact, ink(fact, scene, style)) : null;
        figures.add(new Figure(fact.value(), fact.caption(), chart, fact.part() != null));
      }
    }
    return figures;
  }

  /** A colour means a part, or the main period. */
  private static Ink ink(Fact fact, Scene scene, TextStyle style) {
    for (Legend.Item entry : scene.legend().entries()) {
      if (entry.name().equals(fact.part())) {
        return Ink.of(entry.color());
      }
    }
    return fact.kind() == Fact.Kind.EARLIER_TOTAL ? style.quiet() : style.accent();
  }

  /** The compared parts' totals, each with a bar in its strip's colour. */
  static List<Figure> ranking(TextFrame frame) {
    Amount most = Running.whole(frame.scene()).parts().stream().reduce(Amount.ZERO, Amount::max);
    List<Figure> figures = new ArrayList<>();
    for (Legend.Item part : frame.entries()) {
      Figure.Chart bar = Figure.Chart.meter(Ink.of(part.color()), part.total().shareOf(most));
      figures.add(new Figure(frame.style().phrases().total(part.total()), part.name(), bar));
    }
    return figures;
  }
}
