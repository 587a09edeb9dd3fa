package skyline.internal.output.calendar;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.time.LocalDate;
import java.util.HexFormat;
import java.util.List;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Mark;
import skyline.internal.calendar.Part;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Share;
import skyline.internal.calendar.Unit;

/** Writes a calendar as JSON. */
public final class CalendarJson {
  private static final int FORMAT = 1;

  private CalendarJson() {}

  public static void write(Calendar calendar, OutputStream out) throws IOException {
    JsonGenerator json = new JsonFactory().createGenerator(new OutputStreamWriter(out, UTF_8));
    json.setPrettyPrinter(new DayPerLine());
    json.writeStartObject();
    json.writeNumberField("format", FORMAT);
    json.writeStringField("name", calendar.name());
    json.writeStringField("from", calendar.range().first().toString());
    json.writeStringField("to", calendar.range().last().toString());
    writeAmount("total", calendar.total(), json);
    if (!calendar.unit().equals(Unit.CONTRIBUTIONS)) {
      json.writeStringField("unit", calendar.unit().words());
    }
    if (!calendar.scope().isEmpty()) {
      json.writeStringField("scope", calendar.scope());
    }
    Parts parts = calendar.parts();
    if (parts != null) {
      writeParts(parts, json);
    }
    writeMarks(calendar.details().marks(), json);
    json.writeArrayFieldStart("days");
    for (LocalDate day : calendar.range().days()) {
      writeDay(day, calendar.count(day), parts == null ? List.of() : parts.on(day), json);
    }
    json.writeEndArray();
    json.writeEndObject();
    json.writeRaw('\n');
    json.flush();
  }

  private static void writeParts(Parts parts, JsonGenerator json) throws IOException {
    json.writeStringField("by", parts.key());
    json.writeArrayFieldStart("parts");
    for (Part part : parts.all()) {
      json.writeStartObject();
      json.writeStringField("name", part.name());
      writeAmount("total", part.total(), json);
      if (part.color() != null) {
        json.writeStringField("color", "#" + HexFormat.of().toHexDigits(part.color(), 6));
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static void writeMarks(List<Mark> marks, JsonGenerator json) throws IOException {
    if (!marks.isEmpty()) {
      json.writeArrayFieldStart("marks");
      for (Mark mark : marks) {
        json.writeStartObject();
        json.writeStringField("date", mark.date().toString());
        json.writeStringField("text", mark.text());
        json.writeEndObject();
      }
      json.writeEndArray();
    }
  }

  private static void writeDay(LocalDate day, Amount count, List<Share> shares, JsonGenerator json)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("date", day.toString());
    writeAmount("count", count, json);
    if (!shares.isEmpty()) {
      json.writeObjectFieldStart("parts");
      for (Share share : shares) {
        writeAmount(share.part(), share.count(), json);
      }
      json.writeEndObject();
    }
    json.writeEndObject();
  }

  private static void writeAmount(String field, Amount amount, JsonGenerator json)
      throws IOException {
    json.writeFieldName(field);
    json.writeNumber(amount.toString());
  }

  /** Breaks lines in the outer two levels only, so that saved calendars diff well. */
  private static final class DayPerLine extends MinimalPrettyPrinter {
    private static final long serialVersionUID = 1;
    private static final DefaultIndenter LINES = new DefaultIndenter("  ", "\n");

    private static int depth(JsonGenerator json) {
      return json.getOutputContext().getNestingDepth();
    }

    @Override
    public void beforeObjectEntries(JsonGenerator json) throws IOException {
      if (depth(json) == 1) {
        LINES.writeIndentation(json, 1);
      }
    }

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator json) throws IOException {
      json.writeRaw(": ");
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator json) throws IOException {
      json.writeRaw(depth(json) == 1 ? "," : ", ");
      beforeObjectEntries(json);
    }

    @Override
    public void writeEndObject(JsonGenerator json, int entries) throws IOException {
      json.writeRaw(depth(json) == 1 ? "\n}" : "}");
    }

    @Override
    public void beforeArrayValues(JsonGenerator json) throws IOException {
      LINES.writeIndentation(json, 2);
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
      json.writeRaw(',');
      beforeArrayValues(json);
    }

    @Override
    public void writeEndArray(JsonGenerator json, int values) throws IOException {
      LINES.writeIndentation(json, 1);
      json.writeRaw(']');
    }
  }
}
