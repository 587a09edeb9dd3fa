package skyline.internal.source.file;

import static skyline.internal.job.option.SourceOptions.COUNT_COLUMN;
import static skyline.internal.job.option.SourceOptions.DATE_COLUMN;
import static skyline.internal.job.option.SourceOptions.SHEET;

import java.io.IOException;
import java.util.List;
import skyline.internal.job.Job;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.format.CalendarPage;
import skyline.internal.source.format.JsonCalendars;
import skyline.internal.source.git.GitFolders;
import skyline.internal.source.sheet.JsonRecords;
import skyline.internal.source.sheet.Workbook;
import skyline.internal.source.table.SavedTable;
import skyline.internal.source.table.Tables;
import skyline.internal.source.text.Document;
import skyline.internal.source.text.Unreadable;

/** Picks a file's parser by its content, never by its name. */
final class FileFormats {
  private static final int CHARS_TO_LOOK_AT = 8192;

  private FileFormats() {}

  static Activity parse(Document content, SourceRequest request) throws IOException {
    if (Workbook.isArchive(content)) {
      return Tables.read(Workbook.sheetsOf(content, request.policy()), request);
    }
    Activity saved = SavedTable.read(content, request);
    if (saved != null) {
      return saved;
    }
    String head = content.head(CHARS_TO_LOOK_AT).stripLeading();
    if (head.isEmpty()) {
      throw new Unreadable("it is empty");
    }
    if (head.indexOf('\0') >= 0) {
      throw new Unreadable(
          "it is not text, nor a workbook that Skyline can open;"
              + " save it as .xlsx with no password, or as CSV or JSON in UTF-8");
    }
    if (isGitLog(head)) {
      throw new Unreadable(
          "it is git's plain log; give the repository's folder, or the output of "
              + GitFolders.LIST_DATES);
    }
    if (!isJson(head) && !head.startsWith("<")) {
      return Tables.read(content, request);
    }
    Activity calendar =
        isJson(head)
            ? JsonCalendars.parse(content, request)
            : CalendarPage.parse(content).calendar();
    if (calendar == null) {
      return Tables.read(JsonRecords.sheetsOf(content), request);
    }
    Job job = request.job();
    if (job.has(DATE_COLUMN) || job.has(COUNT_COLUMN) || job.has(SHEET)) {
      String doubt = "it is not a table, so `dateColumn`, `countColumn` and `sheet` do not apply";
      calendar = calendar.doubting(List.of(doubt));
    }
    return calendar.filtered(request.filter());
  }

  /** With or without its graph and colours. */
  private static boolean isGitLog(String head) {
    String first = head.lines().findFirst().orElse("");
    return first.contains("commit ")
        && first.matches("(\\* +)?(\u001b\\[[\\d;]*m)?commit \\p{XDigit}{7,64}\\b.*");
  }

  /** JSON below a comment or a Markdown fence is JSON; a title or a time in brackets is not. */
  private static boolean isJson(String head) {
    String rest = head;
    while ((rest.startsWith("//") || rest.startsWith("```")) && rest.contains("\n")) {
      rest = rest.substring(rest.indexOf('\n')).stripLeading();
    }
    boolean isTitle = rest.length() > 1 && Character.isLetterOrDigit(rest.charAt(1));
    return rest.startsWith("{") || rest.startsWith("/*") || (rest.startsWith("[") && !isTitle);
  }
}
