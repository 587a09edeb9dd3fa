package skyline.internal.output.calendar;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDate;
import skyline.internal.calendar.Calendar;

/** Writes a calendar as the header {@code date,count} and then every day in order. */
public final class CalendarCsv {
  private CalendarCsv() {}

  public static void write(Calendar calendar, OutputStream out) throws IOException {
    StringBuilder text = new StringBuilder("date,count\n");
    for (LocalDate day : calendar.range().days()) {
      text.append(day).append(',').append(calendar.count(day)).append('\n');
    }
    out.write(text.toString().getBytes(UTF_8));
  }
}
