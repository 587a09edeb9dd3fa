package skyline.internal.output.page;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Fact;
import skyline.internal.calendar.Facts;
import skyline.internal.calendar.Mark;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Phrases;
import skyline.internal.calendar.Share;
import skyline.internal.calendar.Statistics;
import skyline.internal.calendar.Wording;
import skyline.internal.scene.Scene;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;
import skyline.internal.scene.city.Growth;

/** What a reader can point at or pick out, already in words: data.js's Day, Mark and Group. */
record DaysJson(Scene scene, City city) {

  private static final int MOST_MARKS = 30;

  List<JsonObject> days() {
    List<JsonObject> days = new ArrayList<>();
    for (Column column : city.columns()) {
      // A comparison has each date in every strip.
      String id = column.date() + (compared() ? "." + (column.strip() + 1) : "");
      float risesAt = (float) Growth.start(city, column);
      days.add(label(List.of(column), new JsonObject().put("id", id).put("risesAt", risesAt)));
    }
    return days;
  }

  /** The most telling first. */
  List<JsonObject> marks() {
    List<JsonObject> marks = new ArrayList<>();
    for (Mark mark : Mark.mostTelling(scene.annotations().marks(), MOST_MARKS)) {
      int day = city.indexOf(mark.date());
      if (day >= 0) {
        JsonObject json = new JsonObject().put("text", mark.text()).put("day", day);
        marks.add(json.put("typed", !mark.isTag()));
      }
    }
    return marks;
  }

  List<JsonObject> groups() {
    List<JsonObject> groups = new ArrayList<>();
    for (Fact fact : scene.annotations().facts()) {
      if (!fact.days().isEmpty()) {
        groups.add(group(fact, column -> true));
      } else if (fact.part() != null) {
        int entry = scene.legend().indexOf(fact.part());
        groups.add(new JsonObject().put("id", Ids.of(fact)).put("entry", entry));
      }
    }
    for (int i = 0; i < scene.legend().entries().size(); i++) {
      JsonObject entry = new JsonObject().put("id", Ids.ofEntry(i)).put("entry", i);
      groups.add(compared() ? member(i, entry) : entry);
    }
    return groups;
  }

  /** Adds the columns of one who is compared, and their own facts in place of everyone's. */
  private JsonObject member(int entry, JsonObject json) {
    Predicate<Column> isTheirs =
        column -> scene.legend().indexOf(city.strips().get(column.strip()).name()) == entry;
    Calendar all = scene.annotations().calendar();
    Parts parts = requireNonNull(all.parts());
    Calendar own =
        new Calendar(
            "",
            all.range(),
            day -> scene.legend().amountsOf(parts.on(day)).get(entry),
            all.unit(),
            null,
            all.today(),
            "");
    List<Fact.Kind> kinds = scene.annotations().facts().stream().map(Fact::kind).toList();
    List<JsonObject> facts = new ArrayList<>();
    for (Fact fact : new Facts(own, Statistics.of(own), phrases()).of(kinds)) {
      facts.add(group(fact, isTheirs).put("value", fact.value()).put("caption", fact.caption()));
    }
    return json.put("days", indexesOf(isTheirs)).put("facts", facts);
  }

  private List<Integer> indexesOf(Predicate<Column> isWanted) {
    return IntStream.range(0, city.columns().size())
        .filter(i -> isWanted.test(city.columns().get(i)))
        .boxed()
        .toList();
  }

  private JsonObject group(Fact fact, Predicate<Column> among) {
    Set<LocalDate> dates = new HashSet<>(fact.days());
    List<Integer> days =
        indexesOf(among.and(column -> column.days().days().stream().anyMatch(dates::contains)));
    List<Column> columns = days.stream().map(city.columns()::get).toList();
    JsonObject group = new JsonObject().put("id", Ids.of(fact)).put("days", days);
    boolean oneRun =
        fact.kind() != Fact.Kind.ACTIVE_DAYS && fact.kind() != Fact.Kind.BUSIEST_WEEKDAY;
    if (oneRun && !columns.isEmpty()) {
      label(columns, group.putObject("label"));
    }
    return group;
  }

  /** Puts what the columns add up to, to be shown on the tallest. */
  private JsonObject label(List<Column> columns, JsonObject json) {
    Column first = columns.get(0);
    Column tallest = first;
    DateRange dates = first.days();
    for (Column column : columns) {
      dates = dates.union(column.days());
      tallest = column.heightMm() > tallest.heightMm() ? column : tallest;
    }
    boolean isOneDate = dates.equals(first.days());
    List<Mark> marks = isOneDate ? scene.marksIn(first) : List.of();
    if (!marks.isEmpty()) {
      json.put("marks", marks.stream().map(Mark::text).toList());
    }
    double roofMm = city.plinth().heightMm() + tallest.heightMm();
    return json.putFloats("roof", (float) tallest.xMm(), (float) tallest.yMm(), (float) roofMm)
        .put("title", phrases().days(dates))
        .put(
            "count",
            phrases().amount(Amount.sum(columns, Column::count), scene.annotations().unit()))
        .put("parts", parts(isOneDate ? shares(columns) : List.of()));
  }

  private List<Share> shares(List<Column> ofOneDate) {
    List<Share> shares = new ArrayList<>();
    for (Column column : ofOneDate) {
      shares.addAll(column.shares());
    }
    // An idle day in a comparison still says whose it is.
    if (shares.isEmpty() && compared()) {
      shares.add(new Share(city.strips().get(ofOneDate.get(0).strip()).name(), Amount.ZERO));
    }
    shares.sort((one, other) -> other.count().compareTo(one.count()));
    return shares;
  }

  private List<JsonObject> parts(List<Share> shares) {
    List<JsonObject> parts = new ArrayList<>();
    for (Scene.PartLine line : scene.partLines(shares)) {
      parts.add(
          new JsonObject()
              .put("name", Wording.oneLine(line.name(), line.name().length()))
              .put("amount", line.amount())
              .put("swatch", line.entry() < 0 ? "" : Ids.ofEntry(line.entry())));
    }
    return parts;
  }

  private Phrases phrases() {
    return scene.annotations().phrases();
  }

  private boolean compared() {
    return scene.annotations().compared();
  }
}
