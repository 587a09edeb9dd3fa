package skyline.internal.output.page;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Change;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Fact;
import skyline.internal.calendar.Grain;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Phrases;
import skyline.internal.scene.Annotations;
import skyline.internal.scene.Legend;
import skyline.internal.scene.Scene;

/** The page's text that depends on the calendar. Buttons wait for the script to enable them. */
final class PageSections {
  /** A number that takes the plain plural. */
  private static final int MANY = 100;

  private PageSections() {}

  static Html facts(List<Fact> facts) {
    Html html = new Html();
    for (Fact fact : facts) {
      html.open("button", "id", Ids.of(fact), "class", "fact", "type", "button", "disabled", "")
          .element("b", fact.value())
          .text(" ")
          .element("span", fact.caption())
          .close("button");
    }
    return html;
  }

  /** A bar in proportion, and a button for each part. */
  static Html legend(Scene scene) {
    List<Legend.Item> entries = scene.legend().entries();
    if (entries.isEmpty()) {
      return new Html();
    }
    Html bar = new Html().open("div", "class", "bar");
    Html buttons = new Html().open("div", "class", "entries");
    for (int i = 0; i < entries.size(); i++) {
      Legend.Item entry = entries.get(i);
      String id = Ids.ofEntry(i);
      bar.element("span", "", "class", id);
      buttons
          .open("button", "id", id, "class", "entry", "type", "button", "disabled", "")
          .element("span", "", "class", "swatch " + id)
          .element("bdi", scene.nameOf(entry.name()))
          .text(" ")
          .element("span", amount(scene, entry))
          .close("button");
    }
    return bar.close("div").add(buttons.close("div"));
  }

  /** A part's share, or its total where parts are compared. */
  static String amount(Scene scene, Legend.Item entry) {
    return scene.annotations().compared()
        ? scene.annotations().phrases().total(entry.total())
        : entry.shares(scene.annotations().phrases());
  }

  /** What the city shows, for a screen reader: each month's total, and that of each part. */
  static Html months(Scene scene) {
    List<Legend.Item> entries = scene.legend().entries();
    Phrases phrases = scene.annotations().phrases();
    Html table = new Html().open("table");
    table.element("caption", phrases.noun(scene.annotations().unit(), Amount.of(MANY))).open("tr");
    table
        .element("th", phrases.text("page.month"), "scope", "col")
        .element("th", phrases.text("page.total"), "scope", "col");
    for (Legend.Item entry : entries) {
      table.element("th", scene.nameOf(entry.name()), "scope", "col");
    }
    table.close("tr");
    for (Map.Entry<LocalDate, List<Amount>> month : totalsByMonth(scene).entrySet()) {
      String name = phrases.notation().monthAndYear(month.getKey());
      table.open("tr").element("th", name, "scope", "row");
      for (Amount total : month.getValue()) {
        table.element("td", phrases.total(total));
      }
      table.close("tr");
    }
    return table.close("table");
  }

  /** By each month's first day: the whole, then each legend entry. */
  private static Map<LocalDate, List<Amount>> totalsByMonth(Scene scene) {
    Calendar main = scene.annotations().calendar();
    Calendar earlier = main.details().earlier();
    Map<LocalDate, List<Amount>> months = new TreeMap<>();
    for (Calendar calendar : earlier == null ? List.of(main) : List.of(earlier, main)) {
      Parts parts = calendar.parts();
      for (DateRange year : calendar.activeYears()) {
        for (DateRange month : Grain.MONTH.split(year, DayOfWeek.MONDAY)) {
          List<Amount> totals = new ArrayList<>(List.of(calendar.total(month)));
          totals.addAll(scene.legend().amountsOf(parts == null ? List.of() : parts.on(month)));
          months.put(month.first(), totals);
        }
      }
    }
    return months;
  }

  /** The words above the city, by their slots. The change is empty with no earlier period. */
  static Map<String, String> headline(Scene scene) {
    Annotations about = scene.annotations();
    Amount total = about.stats().total();
    Change change = about.calendar().change();
    return new TreeMap<>(
        Map.of(
            "name",
            about.name(),
            "caption",
            about.caption(),
            "total",
            about.phrases().total(total),
            "unit",
            about.phrases().noun(about.unit(), total),
            "change",
            change == null ? "" : about.phrases().change(change),
            "description",
            scene.description()));
  }
}
