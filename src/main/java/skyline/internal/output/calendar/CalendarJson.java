package skyline.internal.output.calendar;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDate;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.DateRange;

/** Writes a calendar as JSON, a day to a line so that saved calendars diff well. */
public final class CalendarJson {
  private static final int FORMAT = 1;

  private CalendarJson() {}

  public static void write(Calendar calendar, OutputStream out) throws IOException {
    DateRange range = calendar.range();
    StringBuilder json = new StringBuilder("{\n  \"format\": " + FORMAT + ",\n  \"name\": \"");
    JsonStringEncoder.getInstance().quoteAsString(calendar.name(), json);
    json.append("\",\n  \"from\": \"").append(range.first());
    json.append("\",\n  \"to\": \"").append(range.last());
    json.append("\",\n  \"total\": ").append(calendar.total());
    json.append(",\n  \"days\": [\n");
    for (LocalDate day : range.days()) {
      json.append("    {\"date\": \"")
          .append(day)
          .append("\", \"count\": ")
          .append(calendar.count(day));
      json.append(day.equals(range.last()) ? "}\n" : "},\n");
    }
    out.write(json.append("  ]\n}\n").toString().getBytes(UTF_8));
  }
}
