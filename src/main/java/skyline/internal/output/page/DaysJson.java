package skyline.internal.output.page;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Fact;
import skyline.internal.calendar.Share;
import skyline.internal.calendar.Wording;
import skyline.internal.scene.Scene;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;
import skyline.internal.scene.city.Growth;

/** What a reader can point at or pick out, already in words: data.js's Day and Group. */
record DaysJson(Scene scene, City city) {
  private static final int MOST_PART_LINES = 6;
  private static final String WEEKDAYS = "MonTueWedThuFriSatSun";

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

  List<JsonObject> groups() {
    List<JsonObject> groups = new ArrayList<>();
    for (Fact fact : scene.annotations().facts()) {
      if (!fact.days().isEmpty()) {
        groups.add(group(fact));
      }
    }
    for (int i = 0; i < scene.legend().entries().size(); i++) {
      groups.add(new JsonObject().put("id", Ids.ofEntry(i)).put("entry", i));
    }
    return groups;
  }

  private JsonObject group(Fact fact) {
    Set<LocalDate> dates = new HashSet<>(fact.days());
    List<Column> columns = new ArrayList<>();
    List<Integer> days = new ArrayList<>();
    for (int i = 0; i < city.columns().size(); i++) {
      if (dates.contains(city.columns().get(i).date())) {
        columns.add(city.columns().get(i));
        days.add(i);
      }
    }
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

    for (Column column : columns) {
      tallest = column.heightMm() > tallest.heightMm() ? column : tallest;
    }
    DateRange dates = new DateRange(first.date(), columns.get(columns.size() - 1).date());
    double roofMm = city.plinth().heightMm() + tallest.heightMm();
    return json.putFloats("roof", (float) tallest.xMm(), (float) tallest.yMm(), (float) roofMm)
        .put("title", (dates.length() == 1 ? weekday(first) : "") + Wording.dates(dates))
        .put("count", scene.annotations().unit().counted(Amount.sum(columns, Column::count)))
        .put("parts", parts(dates.length() == 1 ? shares(columns) : List.of()));
  }

  private static String weekday(Column column) {
    int at = 3 * (column.date().getDayOfWeek().getValue() - 1);
    return WEEKDAYS.substring(at, at + 3) + " ";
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
    int named = shares.size() > MOST_PART_LINES ? MOST_PART_LINES - 1 : shares.size();
    for (Share share : shares.subList(0, named)) {
      String swatch = Ids.ofEntry(Ids.entryOf(scene.legend(), share.part()));
      parts.add(part(share.part(), share.count(), swatch));
    }
    if (named < shares.size()) {
      List<Share> rest = shares.subList(named, shares.size());
      parts.add(part(rest.size() + " more", Amount.sum(rest, Share::count), ""));
    }
    return parts;
  }

  private static JsonObject part(String name, Amount count, String swatch) {
    JsonObject part = new JsonObject().put("name", Wording.oneLine(name, name.length()));
    return part.put("amount", Wording.amount(count)).put("swatch", swatch);
  }

  private boolean compared() {
    return scene.annotations().compared();
  }
}
