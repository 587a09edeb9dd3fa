package skyline.internal.source.file;

import java.io.IOException;
import skyline.internal.source.contract.DayBoundary;
import skyline.internal.source.format.CalendarPage;
import skyline.internal.source.format.Content;
import skyline.internal.source.format.JsonCalendars;
import skyline.internal.source.format.Parsed;
import skyline.internal.source.format.Unreadable;
import skyline.internal.source.table.Table;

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
    if (isJson(head)) {
      return JsonCalendars.parse(content, boundary);
    }
    return head.startsWith("<")
        ? CalendarPage.parse(content).calendar()
        : Table.parse(content, boundary);
  }

  /** JSON below a comment or a Markdown fence is still JSON; a title in brackets is not. */
  private static boolean isJson(String head) {
    String rest = head;
    while ((rest.startsWith("//") || rest.startsWith("```")) && rest.contains("\n")) {
      rest = rest.substring(rest.indexOf('\n')).stripLeading();
    }
    boolean isTitle = rest.length() > 1 && Character.isLetter(rest.charAt(1));
    return rest.startsWith("{") || rest.startsWith("/*") || (rest.startsWith("[") && !isTitle);
  }
}
