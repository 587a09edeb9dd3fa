package skyline.internal.output.page;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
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

/** Writes what a reader can point at or pick out, already in words: data.js's Day and Group. */
final class DaysJson {
  private static final int MOST_PART_LINES = 6;
  private static final String WEEKDAYS = "MonTueWedThuFriSatSun";

  private final Scene scene;
  private final City city;
  private final JsonGenerator json;

  DaysJson(Scene scene, JsonGenerator json) {
    this.scene = scene;
    this.json = json;
    city = scene.city();
  }

  void writeDays() throws IOException {
    json.writeArrayFieldStart("days");
    for (Column column : city.columns()) {
      json.writeStartObject();
      // A comparison has each date in every strip.
      json.writeStringField("id", column.date() + (compared() ? "." + (column.strip() + 1) : ""));
      json.writeNumberField("risesAt", (float) Growth.start(city, column));
      writeLabel(List.of(column));
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  void writeGroups() throws IOException {
    json.writeArrayFieldStart("groups");
    for (Fact fact : scene.annotations().facts()) {
      if (!fact.days().isEmpty()) {
        writeFact(fact);
      }
    }
    for (int i = 0; i < scene.legend().entries().size(); i++) {
      json.writeStartObject();
      json.writeStringField("id", Ids.ofEntry(i));
      json.writeNumberField("entry", i);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void writeFact(Fact fact) throws IOException {
    json.writeStartObject();
    json.writeStringField("id", Ids.of(fact));
    json.writeArrayFieldStart("days");
    Set<LocalDate> dates = new HashSet<>(fact.days());
    List<Column> columns = new ArrayList<>();
    for (int i = 0; i < city.columns().size(); i++) {
      if (dates.contains(city.columns().get(i).date())) {
        columns.add(city.columns().get(i));
        json.writeNumber(i);
      }
    }
    json.writeEndArray();
    boolean oneRun =
        fact.kind() != Fact.Kind.ACTIVE_DAYS && fact.kind() != Fact.Kind.BUSIEST_WEEKDAY;
    if (oneRun && !columns.isEmpty()) {
      json.writeObjectFieldStart("label");
      writeLabel(columns);
      json.writeEndObject();
    }
    json.writeEndObject();
  }

  /** What the columns add up to, to be shown on the tallest. */
  private void writeLabel(List<Column> columns) throws IOException {
    Column first = columns.get(0);
    Column tallest = first;

    for (Column column : columns) {
      tallest = column.heightMm() > tallest.heightMm() ? column : tallest;
    }
    DateRange dates = new DateRange(first.date(), columns.get(columns.size() - 1).date());
    double roofMm = city.plinth().heightMm() + tallest.heightMm();
    PageData.writeField(json, "roof", (float) tallest.xMm(), (float) tallest.yMm(), (float) roofMm);
    json.writeStringField(
        "title", (dates.length() == 1 ? weekday(first) : "") + Wording.dates(dates));
    json.writeStringField(
        "count", scene.annotations().unit().counted(Amount.sum(columns, Column::count)));
    writeParts(dates.length() == 1 ? shares(columns) : List.of());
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

  private void writeParts(List<Share> shares) throws IOException {
    json.writeArrayFieldStart("parts");
    int named = shares.size() > MOST_PART_LINES ? MOST_PART_LINES - 1 : shares.size();
    for (Share share : shares.subList(0, named)) {
      writePart(
          share.part(), share.count(), Ids.ofEntry(Ids.entryOf(scene.legend(), share.part())));
    }
    if (named < shares.size()) {
      List<Share> rest = shares.subList(named, shares.size());
      writePart(rest.size() + " more", Amount.sum(rest, Share::count), "");
    }
    json.writeEndArray();
  }

  private void writePart(String name, Amount count, String swatch) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", Wording.oneLine(name, name.length()));
    json.writeStringField("amount", Wording.amount(count));
    json.writeStringField("swatch", swatch);
    json.writeEndObject();
  }

  private boolean compared() {
    return scene.annotations().compared();
  }
}
