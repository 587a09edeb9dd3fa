package skyline.source.file;

import java.io.IOException;
import skyline.source.contract.DayBoundary;
import skyline.source.format.CalendarPage;
import skyline.source.format.Content;
import skyline.source.format.JsonCalendars;
import skyline.source.format.Parsed;
import skyline.source.format.Unreadable;
import skyline.source.table.Table;

/** Picks a file's parser by its content, never by its name. */
final class FileFormats {
  private static final int CHARS_TO_LOOK_AT = 8192;

  private FileFormats() {}

  static Parsed parse(Content content, DayBoundary boundary) throws IOException {
    String head = content.head(CHARS_TO_LOOK_AT).stripLeading();
    if (head.isEmpty()) {
      throw new Unreadable("it is empty");
    }
    if (head.startsWith("PK\3\4")) {
      throw new Unreadable("it is a workbook or an archive; save the table as CSV");
    }
    if (head.indexOf('\0') >= 0) {
      throw new Unreadable("it is not text; save the calendar as CSV or JSON, in UTF-8");
    }
    return switch (head.charAt(0)) {
      case '{', '[' -> JsonCalendars.parse(content, boundary);
      case '<' -> CalendarPage.parse(content).calendar();
      default -> Table.parse(content, boundary);
    };
  }
}
