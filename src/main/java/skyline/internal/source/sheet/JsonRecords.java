package skyline.internal.source.sheet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import skyline.internal.calendar.Wording;
import skyline.internal.source.text.Document;
import skyline.internal.source.text.Json;

/**
 * A list of JSON objects, whose keys are its columns. An object inside one gives further columns,
 * as in "author.date".
 */
public final class JsonRecords implements Sheet {
  private final Document content;

  /** The keys that lead to the list; none for a file that is the list, or a record a line. */
  private final List<String> path;

  /** By their keys in lower case. {@link #head} finds them all. */
  private final Map<String, Integer> columns = new HashMap<>();

  private final List<String> headings = new ArrayList<>();
  private final List<SheetRow> first = new ArrayList<>();

  private JsonRecords(Document content, List<String> path) {
    this.content = content;
    this.path = path;
  }

  /** The file's one list, or each of the lists of records that its one object holds. */
  public static List<Sheet> sheetsOf(Document content) throws IOException {
    return Json.read(
        content,
        json -> {
          List<Sheet> lists = new ArrayList<>();
          if (json.isObject()) {
            findLists(content, json, List.of(), lists);
          }
          return lists.isEmpty() || json.nextElement()
              ? List.of(new JsonRecords(content, List.of()))
              : lists;
        });
  }

  private static void findLists(Document content, Json json, List<String> path, List<Sheet> lists)
      throws IOException {
    while (json.nextField()) {
      List<String> longer = Stream.concat(path.stream(), Stream.of(json.field())).toList();
      if (json.isObject()) {
        findLists(content, json, longer, lists);
      } else if (json.isArray()) {
        boolean holdsRecords = false;
        while (json.nextElement()) {
          holdsRecords |= json.isObject();
          json.skip();
        }
        if (holdsRecords) {
          lists.add(new JsonRecords(content, longer));
        }
        if (lists.size() > Workbook.MOST_SHEETS) {
          throw json.problem("its lists are past the limit of " + Workbook.MOST_SHEETS);
        }
      }
    }
  }

  @Override
  public String name() {
    return String.join(".", path);
  }

  @Override
  public SheetRow header() {
    return new SheetRow(0, headings.toArray(new String[0]), SheetRow.ALL_TEXT);
  }

  /** It goes through them all, since a key may first appear in the last. */
  @Override
  public List<SheetRow> head(int rows) throws IOException {
    if (first.isEmpty()) {
      forEachRow(
          row -> {
            if (first.size() < rows) {
              first.add(row);
            }
          });
    }
    return first;
  }

  @Override
  public void forEachRow(Visitor visitor) throws IOException {
    Json.read(content, json -> visit(json, path, visitor));
  }

  private boolean visit(Json json, List<String> rest, Visitor visitor) throws IOException {
    if (rest.isEmpty()) {
      // Lists may follow one another, as gh prints its pages.
      do {
        json.forEachEntry(entry -> visitRecord(entry, visitor));
      } while (path.isEmpty() && json.nextElement());
      return true;
    }
    while (json.nextField()) {
      boolean leadsOn = rest.size() == 1 ? json.isArray() : json.isObject();
      if (leadsOn && json.field().equals(rest.get(0))) {
        return visit(json, rest.subList(1, rest.size()), visitor);
      }
      json.skip();
    }
    return false;
  }

  private void visitRecord(Json json, Visitor visitor) throws IOException {
    json.requireObject();
    long line = json.line();
    Cells cells = new Cells();
    addFields(json, "", cells);
    if (!cells.isEmpty()) {
      visitor.visit(cells.row(line));
    }
  }

  private void addFields(Json json, String prefix, Cells cells) throws IOException {
    while (json.nextField()) {
      String key = prefix.isEmpty() ? json.field() : prefix + json.field();
      if (json.isObject()) {
        addFields(json, key + ".", cells);
      } else if (json.isArray()) {
        json.skip();
      } else {
        int column = columns.computeIfAbsent(key.toLowerCase(Locale.ROOT), unused -> add(key));
        if (!json.isNull() && !cells.set(column, json.text(), json.isNumber())) {
          throw json.problem("a record has two values for " + Wording.quoted(key));
        }
      }
    }
  }

  private int add(String heading) {
    if (headings.size() < SheetRow.MOST_COLUMNS) {
      headings.add(heading);
    }
    return columns.size();
  }
}
