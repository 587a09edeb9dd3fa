package skyline.internal.output.calendar;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Formulas;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Share;

/**
 * Writes a calendar as {@code date,count} for every day, or with parts a row for each of a day's.
 */
public final class CalendarCsv {

  private CalendarCsv() {}

  public static void write(Calendar calendar, OutputStream out) throws IOException {
    var text = new OutputStreamWriter(out, UTF_8);
    CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text);
    Parts parts = calendar.parts();
    try {
      if (parts == null) {
        writeDays(calendar, csv);
      } else {
        writeParts(calendar, parts, csv);
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    csv.flush();
  }

  private static void writeDays(Calendar calendar, CsvWriter csv) {
    csv.writeRecord("date", "count");
    for (LocalDate day : calendar.range().days()) {
      csv.writeRecord(day.toString(), calendar.count(day).toString());
    }
  }

  /** An idle day has a row too, so that the file keeps its period. */
  private static void writeParts(Calendar calendar, Parts parts, CsvWriter csv) {
    csv.writeRecord("date", "count", Formulas.escaped(parts.key()));
    for (LocalDate day : calendar.range().days()) {
      if (parts.on(day).isEmpty()) {
        csv.writeRecord(day.toString(), "0", "");
      }
      for (Share share : parts.on(day)) {
        csv.writeRecord(day.toString(), share.count().toString(), Formulas.escaped(share.part()));
      }
    }
  }
}
