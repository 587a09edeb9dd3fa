package skyline.internal.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Change;
import skyline.internal.calendar.Fact;
import skyline.internal.calendar.Mark;
import skyline.internal.calendar.Phrases;
import skyline.internal.calendar.Share;
import skyline.internal.calendar.Wording;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.appearance.NamedMaterial;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;

/**
 * A city in one theme, with every colour and word decided. Renderers and writers only read it.
 *
 * @param materials those of the columns' segments, the most telling first
 */
public record Scene(
    City city,
    List<NamedMaterial> materials,
    Appearance appearance,
    Legend legend,
    Annotations annotations) {
  private static final int MOST_DESCRIBED_MARKS = 40;
  private static final int MOST_MARKS_IN_A_LABEL = 3;
  private static final int MOST_PART_LINES = 6;

  /** Under other lights, or before another backdrop. */
  public Scene with(Appearance other) {
    return new Scene(city, materials, other, legend, annotations);
  }

  /** A part's name as it is shown. */
  public String nameOf(String part) {
    return annotations.phrases().part(legend.key(), part);
  }

  /** As in "By language". */
  public String legendTitle() {
    return annotations.phrases().text("by", "key", annotations.phrases().key(legend.key()));
  }

  /** The most telling marks of that column's days. */
  public List<Mark> marksIn(Column column) {
    List<Mark> marks = annotations.marks();
    return marks.isEmpty()
        ? marks
        : Mark.mostTelling(
            marks.stream().filter(mark -> column.days().contains(mark.date())).toList(),
            MOST_MARKS_IN_A_LABEL);
  }

  /** All that a card of it would say, in sentences for someone who cannot see it. */
  public String description() {
    StringJoiner figures = new StringJoiner("; ", "", ".");
    Phrases phrases = annotations.phrases();
    Change change = annotations.calendar().change();
    String total = phrases.total(annotations.stats().total(), annotations.unit());
    figures.add(change == null ? total : total + ", " + phrases.change(change));
    for (Fact fact : annotations.facts()) {
      figures.add(fact.caption() + ": " + fact.value());
    }
    StringJoiner parts = new StringJoiner(", ", " " + legendTitle() + ": ", ".");
    parts.setEmptyValue("");
    for (Legend.Item part : legend.entries()) {
      parts.add(
          Wording.inSentence(nameOf(part.name()), Integer.MAX_VALUE) + " " + part.shares(phrases));
    }
    return figures.toString() + parts + marks();
  }

  private String marks() {
    List<Mark> all = annotations.marks();
    List<Mark> listed = new ArrayList<>(Mark.mostTelling(all, MOST_DESCRIBED_MARKS));
    listed.sort(Mark.BY_DATE);
    int more = all.size() - listed.size();
    StringJoiner marks =
        new StringJoiner(
            "; ",
            " " + annotations.phrases().text("marks") + ": ",
            more > 0 ? "; +" + more + "." : ".");
    for (Mark mark : listed) {
      marks.add(
          Wording.inSentence(mark.text(), Mark.LONGEST_TEXT)
              + ", "
              + annotations.phrases().date(mark.date()));
    }
    return marks.setEmptyValue("").toString();
  }

  /** Of the main period's largest column, or -1 if all its days are idle. */
  public int peakIndex() {
    int index = -1;
    Amount most = Amount.ZERO;
    for (int i = 0; i < city.columns().size(); i++) {
      Column column = city.columns().get(i);
      if (column.count().exceeds(most) && !annotations.calendar().isEarlier(column.date())) {
        index = i;
        most = column.count();
      }
    }
    return index;
  }

  /** Its entry is its place in the legend, or -1 for the line that sums the rest. */
  public record PartLine(String name, String amount, int entry) {}

  /** What a column's label says of those parts. Past a few, the rest share one line. */
  public List<PartLine> partLines(List<Share> shares) {
    Phrases phrases = annotations.phrases();
    int named = shares.size() > MOST_PART_LINES ? MOST_PART_LINES - 1 : shares.size();
    List<PartLine> lines = new ArrayList<>();
    for (Share share : shares.subList(0, named)) {
      String amount = phrases.amount(share.count());
      lines.add(new PartLine(nameOf(share.part()), amount, legend.indexOf(share.part())));
    }
    List<Share> rest = shares.subList(named, shares.size());
    if (!rest.isEmpty()) {
      String amount = phrases.amount(Amount.sum(rest, Share::count));
      lines.add(new PartLine(phrases.counted(rest.size(), "more"), amount, -1));
    }
    return lines;
  }
}
